import { TOOLS } from '#schemas/catalog/tools';
import { once } from '#schemas/facts';
import { parseParameter, parseRule } from '../syntax/permission-rule';
import { perString, remembered } from '../text/memo';
import { join } from '../text/paths';
import type { ToolCall } from './call';
import type { PolicyRule } from './input';
import { ClueIndex } from './matchers/clue-index';
import { climbsOut, matchesCommand, parseCommandPattern, singleSpaced, type PatternFilter } from './matchers/command';
import { matchesDomain, parseDomainPattern } from './matchers/domain';
import { lastMatch, type GitignorePattern } from './matchers/gitignore';
import { parsePathPattern, pathBelow, splitAnchor, type Anchor } from './matchers/path';
import { canonicalCommand } from './matchers/powershell';
import { matchesParameter, matchesSkill, parseToolPattern, skillName } from './matchers/tool';
import { matchesWildcard, parseWildcard, type Wildcard } from './matchers/wildcard';

type Entry<Pattern> = { readonly rule: PolicyRule; readonly pattern: Pattern };
type PathEntry = { readonly rule: PolicyRule; readonly glob: GitignorePattern };
/** The patterns of one scope that start from the same folders. A `!` pattern reaches no further. */
type PathGroup = { readonly directories: readonly string[]; readonly index: ClueIndex<PathEntry> };
type DirectoriesOf = (anchor: Anchor, rule: PolicyRule) => readonly string[];

/** The rules of one behavior. Each index is built when a call first needs it. */
export class RuleSet {
  readonly #wholeTools = new ClueIndex<Entry<Wildcard>>();
  /** By tool, the rules that have parentheses, each with what those hold. */
  readonly #contents = new Map<string, Entry<string>[]>();
  readonly #commands = perString((tool) => commandIndex(this.#about(tool), tool));
  readonly #parameters = perString((tool) => parameterIndexes(this.#about(tool)));
  readonly #domains = once(() => domainIndex(this.#about('WebFetch')));
  readonly #agents = once(() => indexed(this.#about('Agent'), String, (name) => [name]));
  readonly #skills = once(() => indexed(this.#about('Skill'), String, (name) => skillName(name).split(/[ :]\*/)));
  readonly #paths: (tool: string) => readonly PathGroup[];
  readonly #directoriesOf: DirectoriesOf;

  constructor(rules: readonly PolicyRule[], directoriesOf: DirectoriesOf) {
    this.#directoriesOf = directoriesOf;
    this.#paths = perString((tool) => pathGroups(this.#about(tool), directoriesOf));
    for (const rule of rules) {
      const { tool, content } = parseRule(rule.rule, rule.behavior);
      if (content === undefined) {
        const pattern = parseToolPattern(tool);
        this.#wholeTools.add({ rule, pattern }, pattern);
      } else {
        remembered(this.#contents, tool, (): Entry<string>[] => []).push({ rule, pattern: content });
      }
    }
  }

  forTool(name: string): PolicyRule | undefined {
    return firstRule(this.#wholeTools, name, matchesWildcard);
  }

  forParameter(call: ToolCall): PolicyRule | undefined {
    const byName = this.#parameters(call.tool_name);
    return Object.entries(call.tool_input)
      .flatMap(([name, value]) =>
        typeof value === 'object' ? [] : (byName.get(name)?.candidates(String(value)) ?? []),
      )
      .find(({ pattern }) => matchesParameter(pattern, call))?.rule;
  }

  forCommand(tool: 'Bash' | 'PowerShell', command: string, only?: PatternFilter): PolicyRule | undefined {
    return this.#commands(tool)
      .candidates(singleSpaced(command))
      .find(
        ({ rule, pattern }) =>
          (!only || only(pattern)) &&
          matchesCommand(pattern, command) &&
          !(rule.behavior === 'allow' && climbsOut(pattern, command)),
      )?.rule;
  }

  forPath(tool: 'Read' | 'Edit', path: string): PolicyRule | undefined {
    for (const { directories, index } of this.#paths(tool)) {
      for (const directory of directories) {
        const relative = pathBelow(directory, path);
        const entry = relative && lastMatch(index.candidates(relative), relative);
        if (entry) return entry.rule;
      }
    }
    return undefined;
  }

  /** The folders that path rules lead through, globs and all: `a` and `a/b` for `a/b/*.yml`. */
  foldersNamed(tool: 'Read' | 'Edit'): string[] {
    return this.#about(tool).flatMap(({ rule, pattern }) => {
      const [anchor, written] = splitAnchor(pattern);
      const names = written.split('/').filter(Boolean);
      return this.#directoriesOf(anchor, rule).flatMap((start) =>
        names.map((_, depth) => join(start, ...names.slice(0, depth))),
      );
    });
  }

  /** `Edit(*)` or `Write(*)` in `allow`, which is about that tool alone and takes no part in `forPath`. */
  forAnyFile(tool: string): PolicyRule | undefined {
    return this.#about(tool).find(({ pattern }) => pattern === '*')?.rule;
  }

  /** All of them, since a managed one can count for more. */
  forDomain(host: string): PolicyRule[] {
    return this.#domains()
      .candidates(host)
      .flatMap(({ rule, pattern }) => (matchesDomain(pattern, host) ? [rule] : []));
  }

  forAgent(name: string): PolicyRule | undefined {
    return firstRule(this.#agents(), name, Object.is);
  }

  forSkill(name: string): PolicyRule | undefined {
    return firstRule(this.#skills(), name, matchesSkill);
  }

  /** For a tool whose rules hold the exact `name` of a call. */
  forName({ tool_name, tool_input: { name, scriptPath } }: ToolCall): PolicyRule | undefined {
    // A script from a file runs in place of the one that is named.
    if (!TOOLS.get(tool_name)?.takesName || scriptPath) return undefined;
    return this.#about(tool_name).find(({ pattern }) => pattern === name)?.rule;
  }

  /** Whether any rule names the tool, bare or with content. */
  mentions(tool: string): boolean {
    return this.#contents.has(tool) || this.forTool(tool) !== undefined;
  }

  #about(tool: string): readonly Entry<string>[] {
    return this.#contents.get(tool) ?? [];
  }
}

const firstRule = <Pattern>(
  index: ClueIndex<Entry<Pattern>>,
  text: string,
  matches: (pattern: Pattern, text: string) => boolean,
): PolicyRule | undefined => index.candidates(text).find(({ pattern }) => matches(pattern, text))?.rule;

function indexed<Pattern>(
  contents: readonly Entry<string>[],
  parse: (content: string) => Pattern | undefined,
  literalsOf: (pattern: Pattern) => readonly string[],
): ClueIndex<Entry<Pattern>> {
  const index = new ClueIndex<Entry<Pattern>>();
  for (const { rule, pattern: content } of contents) {
    const pattern = parse(content);
    if (pattern !== undefined) index.add({ rule, pattern }, literalsOf(pattern));
  }
  return index;
}

const commandIndex = (contents: readonly Entry<string>[], tool: string) =>
  indexed(
    contents,
    (content) => parseCommandPattern(tool === 'PowerShell' ? canonicalCommand(content) : content),
    ({ pieces }) => pieces.map(singleSpaced),
  );

const domainIndex = (contents: readonly Entry<string>[]) =>
  indexed(contents, parseDomainPattern, ({ labels }) => parseWildcard(labels.map((each) => each.join('*')).join('.')));

/** One index for each parameter's name. */
function parameterIndexes(contents: readonly Entry<string>[]): ReadonlyMap<string, ClueIndex<Entry<string>>> {
  const byName = new Map<string, ClueIndex<Entry<string>>>();
  for (const entry of contents) {
    const { name, value = '' } = parseParameter(entry.pattern) ?? {};
    if (name) remembered(byName, name, () => new ClueIndex<Entry<string>>()).add(entry, parseWildcard(value));
  }
  return byName;
}

function pathGroups(contents: readonly Entry<string>[], directoriesOf: DirectoriesOf): PathGroup[] {
  const groups = new Map<string, PathGroup>();
  for (const { rule, pattern: content } of contents) {
    const { anchor, glob } = parsePathPattern(content, rule.behavior) ?? {};
    if (!anchor || !glob || content === '*') continue;
    const create = (): PathGroup => ({ directories: directoriesOf(anchor, rule), index: new ClueIndex() });
    remembered(groups, `${rule.scope} ${anchor}`, create).index.add({ rule, glob }, glob.literals);
  }
  return [...groups.values()];
}
