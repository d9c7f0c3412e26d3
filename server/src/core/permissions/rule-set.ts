import { TOOLS } from '#schemas/catalog/tools';
import { once } from '#schemas/facts';
import { parseParameter, parseRule } from '../syntax/permission-rule';
import type { ToolCall } from './call';
import type { PolicyRule } from './input';
import { ClueIndex } from './matchers/clue-index';
import {
  climbsOut,
  matchesCommand,
  parseCommandPattern,
  singleSpaced,
  type CommandPattern,
  type PatternFilter,
} from './matchers/command';
import { matchesDomain, parseDomainPattern, type DomainPattern } from './matchers/domain';
import { lastMatch, type GitignorePattern } from './matchers/gitignore';
import { parsePathPattern, pathBelow, type Anchor } from './matchers/path';
import { canonicalCommand } from './matchers/powershell';
import { matchesParameter, matchesSkill, parseToolPattern, skillName } from './matchers/tool';
import { matchesWildcard, parseWildcard, type Wildcard } from './matchers/wildcard';

type Entry<Pattern> = { readonly rule: PolicyRule; readonly pattern: Pattern };
type PathEntry = { readonly rule: PolicyRule; readonly glob: GitignorePattern };
/** The patterns of one scope that start from the same folders. A `!` pattern reaches no further. */
type PathGroup = { readonly directories: readonly string[]; readonly index: ClueIndex<PathEntry> };

/** The rules of one behavior. Each index is built when a call first needs it. */
export class RuleSet {
  private readonly wholeTools = new ClueIndex<Entry<Wildcard>>();
  private readonly contents = new Map<string, Entry<string>[]>();

  constructor(
    rules: readonly PolicyRule[],
    private readonly directoriesOf: (anchor: Anchor, rule: PolicyRule) => readonly string[],
  ) {
    for (const rule of rules) {
      const { tool, content } = parseRule(rule.rule, rule.behavior);
      if (content === undefined) {
        const pattern = parseToolPattern(tool);
        this.wholeTools.add({ rule, pattern }, pattern);
      } else {
        obtain(this.contents, tool, () => []).push({ rule, pattern: content });
      }
    }
  }

  forTool(name: string): PolicyRule | undefined {
    return this.wholeTools.candidates(name).find(({ pattern }) => matchesWildcard(pattern, name))?.rule;
  }

  forParameter(call: ToolCall): PolicyRule | undefined {
    const byName = this.parameters(call.tool_name);
    return Object.entries(call.tool_input)
      .flatMap(([name, value]) =>
        typeof value === 'object' ? [] : (byName.get(name)?.candidates(String(value)) ?? []),
      )
      .find(({ pattern }) => matchesParameter(pattern, call))?.rule;
  }

  forCommand(tool: 'Bash' | 'PowerShell', command: string, only?: PatternFilter): PolicyRule | undefined {
    return this.commands[tool]()
      .candidates(singleSpaced(command))
      .find(
        ({ rule, pattern }) =>
          (!only || only(pattern)) &&
          matchesCommand(pattern, command) &&
          !(rule.behavior === 'allow' && climbsOut(pattern, command)),
      )?.rule;
  }

  forPath(tool: 'Read' | 'Edit', path: string): PolicyRule | undefined {
    for (const { directories, index } of this.paths[tool]()) {
      for (const directory of directories) {
        const relative = pathBelow(directory, path);
        const entry = relative && lastMatch(index.candidates(relative), relative);
        if (entry) return entry.rule;
      }
    }
    return undefined;
  }

  /** `Edit(*)` or `Write(*)` in `allow`, which is about that tool alone and takes no part in `forPath`. */
  forAnyFile(tool: string): PolicyRule | undefined {
    return this.contents.get(tool)?.find(({ pattern }) => pattern === '*')?.rule;
  }

  /** All of them, since a managed one can count for more. */
  forDomain(host: string): PolicyRule[] {
    return this.domains()
      .candidates(host)
      .flatMap(({ rule, pattern }) => (matchesDomain(pattern, host) ? [rule] : []));
  }

  forAgent(name: string): PolicyRule | undefined {
    return this.agents()
      .candidates(name)
      .find(({ pattern }) => pattern === name)?.rule;
  }

  /** For a tool whose rules hold the exact `name` of a call. */
  forName({ tool_name, tool_input: { name, scriptPath } }: ToolCall): PolicyRule | undefined {
    // A script from a file runs in place of the one that is named.
    if (!TOOLS.get(tool_name)?.takesName || scriptPath) return undefined;
    return this.contents.get(tool_name)?.find(({ pattern }) => pattern === name)?.rule;
  }

  forSkill(name: string): PolicyRule | undefined {
    return this.skills()
      .candidates(name)
      .find(({ pattern }) => matchesSkill(pattern, name))?.rule;
  }

  /** Whether any rule names the tool, bare or with content. */
  mentions(tool: string): boolean {
    return this.contents.has(tool) || this.forTool(tool) !== undefined;
  }

  private readonly commands = {
    Bash: this.indexed('Bash', parseCommandPattern, commandLiterals),
    PowerShell: this.indexed(
      'PowerShell',
      (content) => parseCommandPattern(canonicalCommand(content)),
      commandLiterals,
    ),
  };
  private readonly paths = { Read: once(() => this.groupPaths('Read')), Edit: once(() => this.groupPaths('Edit')) };
  private readonly domains = this.indexed<DomainPattern>('WebFetch', parseDomainPattern, ({ labels }) =>
    parseWildcard(labels.map((label) => label.join('*')).join('.')),
  );
  private readonly agents = this.indexed('Agent', String, (name) => [name]);
  private readonly skills = this.indexed('Skill', String, (name) => skillName(name).split(/[ :]\*/));
  private readonly parametersByTool = new Map<string, Map<string, ClueIndex<Entry<string>>>>();

  private indexed<Pattern>(
    tool: string,
    parse: (content: string) => Pattern | undefined,
    literalsOf: (pattern: Pattern) => readonly string[],
  ): () => ClueIndex<Entry<Pattern>> {
    return once(() => {
      const index = new ClueIndex<Entry<Pattern>>();
      for (const { rule, pattern: content } of this.contents.get(tool) ?? []) {
        const pattern = parse(content);
        if (pattern !== undefined) index.add({ rule, pattern }, literalsOf(pattern));
      }
      return index;
    });
  }

  private parameters(tool: string): ReadonlyMap<string, ClueIndex<Entry<string>>> {
    return obtain(this.parametersByTool, tool, () => {
      const byName = new Map<string, ClueIndex<Entry<string>>>();
      for (const entry of this.contents.get(tool) ?? []) {
        const { name, value = '' } = parseParameter(entry.pattern) ?? {};
        if (name) obtain(byName, name, () => new ClueIndex()).add(entry, parseWildcard(value));
      }
      return byName;
    });
  }

  private groupPaths(tool: string): PathGroup[] {
    const groups = new Map<string, PathGroup>();
    for (const { rule, pattern: content } of this.contents.get(tool) ?? []) {
      const { anchor, glob } = parsePathPattern(content, rule.behavior) ?? {};
      if (!anchor || !glob || content === '*') continue;
      const create = (): PathGroup => ({ directories: this.directoriesOf(anchor, rule), index: new ClueIndex() });
      obtain(groups, `${rule.scope} ${anchor}`, create).index.add({ rule, glob }, glob.literals);
    }
    return [...groups.values()];
  }
}

const commandLiterals = ({ pieces }: CommandPattern): string[] => pieces.map(singleSpaced);

function obtain<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}
