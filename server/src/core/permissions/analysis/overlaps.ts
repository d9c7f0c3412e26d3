import type { ConfigDocument } from '../../documents/document';
import { ruleUses, type RuleUse } from '../../documents/rule-uses';
import { configurationFor, type Configuration } from '../../effective/configuration';
import { isKept } from '../../shape/site';
import { BEHAVIORS, formatRule } from '../../syntax/permission-rule';
import { documentAt } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';
import type { PolicyRule } from '../input';
import { Coverage, exemptable } from './coverage';
import { reachOf, type Reach, type Start } from './reach';
import { IN_SANDBOX, leftBeside, leftUnderGuard } from './remainders';

/** A rule of a settings file whose calls another rule settles. */
export interface Overlap {
  /** `outranked`: by a stricter rule. `covered`: by a broader one of the same behavior. */
  readonly kind: 'repeated' | 'outranked' | 'covered';
  readonly use: RuleUse;
  readonly by: PolicyRule;
  /** Where it still counts, as a phrase that follows "except". */
  readonly remainder?: string;
  /** Whether it can go, along with all the others that can, and change no decision for anyone who uses the file. */
  readonly isRemovable: boolean;
}

type Relation = Omit<Overlap, 'use'>;

/** In the order of the text. */
export const overlapsIn = (workspace: Workspace, file: string): readonly Overlap[] => workspace.derive(analyze, file);

function analyze(workspace: Workspace, file: string): Overlap[] {
  const document = documentAt(workspace, file);
  if (document?.place.kind !== 'settings' || !document.data) return [];
  const own = ownRules(document);
  if (own.size === 0) return [];
  const configuration = configurationFor(workspace, document);
  const analysis = new Analysis(configuration, [...own.keys()], neighbours(configuration, document));
  const overlaps: Overlap[] = [];
  // From the end, so that of two equivalent rules the first one stays.
  for (const [rule, use] of [...own].toReversed()) {
    const relation = analysis.relationOf(rule);
    if (relation) overlaps.push({ use, ...relation });
  }
  return overlaps.toReversed();
}

function ownRules(document: ConfigDocument): Map<PolicyRule, RuleUse> {
  const { file, place } = document;
  const uses = ruleUses(document).filter(({ subject, site }) => subject === 'permission-rule' && isKept(site));
  return new Map(
    uses.map((use) => [
      { scope: place.scope, file, span: use.site.node.span, behavior: use.behavior, rule: formatRule(use.parsed) },
      use,
    ]),
  );
}

/** The rules that are in effect beside a file's. A policy that is not installed here has none. */
function neighbours(configuration: Configuration, { file }: ConfigDocument): PolicyRule[] {
  const { files } = configuration.settings;
  if (files.length === 1 || !files.some((each) => each.file === file)) return [];
  return configuration.permissions.rules.filter((rule) => rule.status === 'active' && rule.file !== file);
}

class Analysis {
  readonly #start: Start;
  readonly #firsts = new Map<string, PolicyRule>();
  readonly #reaches = new Map<PolicyRule, Reach>();
  readonly #exemptable: ReadonlySet<PolicyRule>;
  readonly #coverage: Coverage;
  /** What is to be removed justifies nothing, or two rules could each be the reason to remove the other. */
  readonly #removed = new Set<PolicyRule>();

  constructor(
    private readonly configuration: Configuration,
    own: readonly PolicyRule[],
    others: readonly PolicyRule[],
  ) {
    this.#start = { host: configuration.workspace.host, cwd: configuration.cwd };
    for (const rule of own) if (!this.#firsts.has(keyOf(rule))) this.#firsts.set(keyOf(rule), rule);
    this.#exemptable = exemptable([...own, ...others]);
    for (const rule of [...this.#firsts.values(), ...others]) {
      const reach = reachOf(rule, this.#start);
      if (reach) this.#reaches.set(rule, reach);
    }
    // Local files are mostly exact commands, which cover no other rule of their own list.
    const isIdle = ({ kind, rule }: Reach) =>
      kind === 'exact' && rule.behavior === 'allow' && this.#firsts.get(keyOf(rule)) === rule;
    const dependable = [...this.#reaches.values()].filter(
      (reach) => !isIdle(reach) && !this.#exemptable.has(reach.rule),
    );
    this.#coverage = new Coverage(this.#start, dependable);
  }

  relationOf(rule: PolicyRule): Relation | undefined {
    const first = this.#firsts.get(keyOf(rule));
    if (first && first !== rule) {
      // Among `!` patterns the order counts, so a second copy may be meant.
      return this.#exemptable.has(first) ? undefined : { kind: 'repeated', by: first, isRemovable: true };
    }
    const reach = this.#reaches.get(rule);
    const relation = reach && (strongest(this.#outranking(reach)) ?? strongest(this.#covering(reach)));
    if (relation?.isRemovable) this.#removed.add(rule);
    return relation;
  }

  *#outranking(narrow: Reach): Iterable<Relation> {
    for (const behavior of BEHAVIORS.slice(0, BEHAVIORS.indexOf(narrow.rule.behavior))) {
      for (const guard of this.#coverage.of(narrow, behavior)) {
        const remainder = leftUnderGuard(narrow, guard);
        if (remainder === IN_SANDBOX && this.#isMeantToBeatAsk(narrow, guard)) continue;
        if (remainder === IN_SANDBOX && this.configuration.settings.values.sandbox?.enabled) continue;
        yield { kind: 'outranked', by: guard.rule, remainder, isRemovable: !remainder && isRuledOut(narrow, guard) };
      }
    }
  }

  #isMeantToBeatAsk({ rule }: Reach, guard: Reach): boolean {
    const isBareAsk = guard.kind === 'tool' && guard.rule.behavior === 'ask';
    if (!isBareAsk || rule.scope !== 'managed' || guard.rule.scope !== 'managed') return false;
    return this.configuration.settings.values.permissions?.webFetchAllowRulesSkipAsk === true;
  }

  *#covering(narrow: Reach): Iterable<Relation> {
    const { rule } = narrow;
    for (const broad of this.#coverage.of(narrow, rule.behavior)) {
      const isSameFile = broad.rule.file === rule.file;
      // Every other file serves people or projects that the broader rule does not.
      if ((!isSameFile && rule.scope !== 'local') || this.#removed.has(broad.rule)) continue;
      // A bare `Read` or `Edit` is about that one tool, and a path about every way to the file.
      if (narrow.kind === 'path' && broad.kind === 'tool') continue;
      if (isSameFile && broad.rule.span.start > rule.span.start && this.#coverage.covers(narrow, broad)) continue;
      const remainder = leftBeside(narrow, broad, this.#start);
      // A narrower guard is still there on the day that someone loosens the broad one.
      yield { kind: 'covered', by: broad.rule, remainder, isRemovable: !remainder && rule.behavior === 'allow' };
    }
  }
}

const keyOf = ({ behavior, rule }: PolicyRule): string => `${behavior} ${rule}`;

/** The first that lets the rule go; else the first that leaves nothing of it; else the first. */
function strongest(relations: Iterable<Relation>): Relation | undefined {
  let best: Relation | undefined;
  for (const relation of relations) {
    if (relation.isRemovable) return relation;
    if (!best || (best.remainder && !relation.remainder)) best = relation;
  }
  return best;
}

/** Whether an allow rule can approve nothing wherever its file is read. */
function isRuledOut({ rule, kind }: Reach, guard: Reach): boolean {
  if (rule.behavior !== 'allow' || guard.rule.behavior !== 'deny' || guard.rule.file !== rule.file) return false;
  // The two lists see a glob in a shell command differently, and so too the spacing and quoting of a command.
  return kind !== 'path' && (kind === 'exact' || guard.kind !== 'wildcard');
}
