// One rule covers another when it matches that rule's samples: calls in which a hole stands for each wildcard.
// Only a wildcard can match a hole, so whatever matches the samples matches every call that they stand for.
import { TOOLS } from '#schemas/catalog/tools';
import { parseRule, type ParsedRule } from '../../syntax/permission-rule';
import { join } from '../../text/paths';
import { anchorsOf } from '../compile';
import type { PolicyInput, PolicyRule } from '../input';
import { matchesCommand, parseCommandPattern, singleSpaced, type CommandPattern } from '../matchers/command';
import { matchesDomain, parseDomainPattern } from '../matchers/domain';
import { matchesPath, parsePathPattern, type Anchor } from '../matchers/path';
import { canonicalCommand } from '../matchers/powershell';
import { matchesSkill, parseToolPattern, skillName } from '../matchers/tool';
import { matchesWildcard } from '../matchers/wildcard';

export const HOLE = '\0';
/** Stands for any number of folders. */
const DEEP_HOLE = '\u0001';

export type Start = Pick<PolicyInput, 'host' | 'cwd'>;

interface Pattern {
  readonly kind: 'tool' | CommandPattern['kind'] | 'path' | 'domain' | 'name';
  readonly anchor?: Anchor;
  /** The last one is the longest. */
  readonly samples: readonly string[];
  /** Text that every match contains. */
  readonly literals: readonly string[];
  matches(sample: string): boolean;
}

/** The calls that a rule matches. */
export interface Reach extends Pattern {
  readonly rule: PolicyRule;
  readonly parsed: ParsedRule;
  readonly tool: string;
}

/** Undefined for a `!` pattern, and for content that is not compared with that of other rules. */
export function reachOf(rule: PolicyRule, start: Start): Reach | undefined {
  const parsed = parseRule(rule.rule, rule.behavior);
  const { tool, content } = parsed;
  const pattern = content === undefined ? toolReach(tool) : contentReach(tool, content, rule, start);
  return pattern && { rule, parsed, tool, ...pattern };
}

function contentReach(tool: string, content: string, rule: PolicyRule, start: Start): Pattern | undefined {
  const { specifier, follows } = TOOLS.get(tool) ?? {};
  switch (follows ? undefined : specifier) {
    case 'command':
      return commandReach(tool === 'PowerShell' ? canonicalCommand(content) : content);
    case 'path':
      return content === '*' ? undefined : pathReach(content, rule, start);
    case 'domain':
      return domainReach(content);
    case 'agent':
      return { kind: 'name', samples: [content], literals: [content], matches: (name) => name === content };
    case 'skill':
      return skillReach(content);
    default:
      return undefined;
  }
}

function toolReach(name: string): Pattern {
  const pieces = parseToolPattern(name);
  return {
    kind: 'tool',
    samples: [pieces.join(HOLE)],
    literals: pieces,
    matches: (tool) => matchesWildcard(pieces, tool),
  };
}

function commandReach(content: string): Pattern {
  const pattern = parseCommandPattern(content);
  const text = pattern.pieces.join(HOLE);
  return {
    kind: pattern.kind,
    samples: pattern.kind === 'prefix' ? [text, `${text} ${HOLE}`] : [text],
    literals: pattern.pieces.map(singleSpaced),
    matches: (command) => matchesCommand(pattern, command),
  };
}

function pathReach(content: string, rule: PolicyRule, start: Start): Pattern | undefined {
  const pattern = parsePathPattern(content, rule.behavior);
  if (!pattern || pattern.glob.negated) return undefined;
  const { anchor, text, glob } = pattern;
  const anchors = anchorsOf(rule, start);
  const names = glob.segments.map((name) =>
    typeof name === 'symbol' ? DEEP_HOLE : name.map((each) => (typeof each === 'string' ? each : HOLE)).join(''),
  );
  // `?` and `[…]` would take a hole for one character, and a lone `*` would take a deep one for one folder.
  const [countsCharacters, countsFolders] = [/[?[]/.test(text), /(?:^|\/)(?:\*|\*{3,})\//.test(text)];
  const miscounts = (path: string) =>
    (countsCharacters && path.includes(HOLE)) || ((countsCharacters || countsFolders) && path.includes(DEEP_HOLE));
  return {
    kind: 'path',
    anchor,
    samples: [join(anchors[anchor], ...names, ...(glob.directoryOnly ? [HOLE] : [])).toLowerCase()],
    literals: glob.literals,
    matches: (path) => !miscounts(path) && matchesPath(pattern, anchors, path),
  };
}

function domainReach(content: string): Pattern | undefined {
  const pattern = parseDomainPattern(content);
  if (!pattern) return undefined;
  const labels = pattern.labels.map((label) => label.join(HOLE));
  const starts = pattern.subdomains ? [[HOLE], [HOLE, HOLE]] : [[]];
  return {
    kind: 'domain',
    samples: starts.map((holes) => [...holes, ...labels].join('.')),
    literals: labels.join('.').split(HOLE),
    matches: (host) => matchesDomain(pattern, host),
  };
}

function skillReach(content: string): Pattern {
  const sample = skillName(content).replace(/[ :]\*$/, HOLE);
  return {
    kind: 'name',
    samples: [sample],
    literals: sample.split(HOLE),
    matches: (name) => matchesSkill(content, name),
  };
}
