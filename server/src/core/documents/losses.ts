import { FILE_KINDS } from '#schemas/files';
import { descendants, factsAt, isString, lineage, writtenAt, type Site } from '../shape/site';
import { validate, type ShapeFault } from '../shape/validate';
import { BEHAVIORS, skipReason, type Behavior } from '../syntax/permission-rule';
import { valueOf } from '../syntax/tree';
import { span, type Span } from '../text/span';
import { code } from '../text/wording';
import type { Cause } from './document';
import { withholder } from './fail-closed';
import type { Place } from './place';
import { strayGuards } from './stray-guards';

export type Fault = ShapeFault | { readonly kind: 'stray-guard'; readonly site: Site };

export interface Loss {
  readonly fault: Fault;
  /** What Claude Code discards because of it. */
  readonly lost: 'file' | readonly Site[];
}

/** Validates the tree, and marks in it each value that Claude Code discards. */
export function markLosses(root: Site, place: Place): Loss[] {
  const losses: Loss[] = [
    ...[...validate(root), ...managedFaults(root, place)].map((fault) => ({
      fault,
      lost: costAt(fault.site, root, place),
    })),
    ...guardsAstray(root, place).map((site) => ({
      fault: { kind: 'stray-guard', site } as const,
      lost: worstLoss(root, place),
    })),
  ];
  for (const { lost } of losses) if (lost !== 'file') for (const site of lost) site.discard ??= 'invalid';
  for (const field of root.children) if (factsAt(field).ignored) field.discard ??= 'ignored';
  if (place.kind === 'settings') markInSettings(descendants(root), place);
  return losses;
}

function markInSettings(sites: readonly Site[], place: Place): void {
  for (const site of sites) site.discard ??= discardInSettings(site, place);
  for (const site of sites) if (withholder(site, place.scope)) site.discard ??= 'withheld';
}

/** The forms that any settings file takes but a managed one. */
function managedFaults(root: Site, { kind, scope }: Place): ShapeFault[] {
  if (kind !== 'settings' || scope !== 'managed') return [];
  return root.children.flatMap((site) => {
    const requirement = factsAt(site).inManaged;
    return requirement ? { kind: 'bad-value', site, requirement } : [];
  });
}

function guardsAstray(root: Site, { kind, scope }: Place): Site[] {
  if (kind === 'settings') return scope === 'managed' ? [] : strayGuards(root, true);
  const hooks = root.shape?.kind === 'object' ? root.shape.field('hooks') : undefined;
  return hooks && !hooks.facts.ignored ? strayGuards(root, false) : [];
}

const worstLoss = (root: Site, { kind }: Place): Loss['lost'] =>
  FILE_KINDS[kind].failsClosedKeys?.flatMap((key) => writtenAt(root, key) ?? []) ?? 'file';

/** What Claude Code discards if the value at `faulty` is a bad one. */
export function costAt(faulty: Site, root: Site, place: Place): Loss['lost'] {
  const { kind, scope } = place;
  const holders = lineage(faulty);
  const field = holders.at(-2);
  if (field && kind === 'settings' && scope === 'managed') return [holders.find(failsAloneInManaged) ?? field];
  if (field && isIdleAlias(field)) return [field];
  const reach = holders.findIndex((site) => factsAt(site).faultCosts);
  const decisive = holders[reach];
  if (decisive && factsAt(decisive).faultCosts === 'value' && !holders.slice(0, reach + 1).some(isFatal))
    return [decisive];
  if (field && !decisive && FILE_KINDS[kind].format === 'frontmatter') return [field];
  return worstLoss(root, place);
}

const isFatal = (site: Site) => factsAt(site).fatalWhen?.(valueOf(site.node));

/** Another name for a key that the file has too. Claude Code does not look at its value. */
export function isIdleAlias({ declared, parent }: Site): boolean {
  const aliasOf = declared?.facts.aliasOf;
  return aliasOf !== undefined && writtenAt(parent, aliasOf) !== undefined;
}

function failsAloneInManaged(site: Site): boolean {
  const facts = factsAt(site);
  return facts.failsAloneInManaged === true || facts.failsTo !== undefined || facts.faultCosts === 'value';
}

function discardInSettings(site: Site, { scope }: Place): Site['discard'] {
  const { scopes, subject } = factsAt(site);
  if (scopes && !scopes.some((each) => each === scope)) return 'out-of-scope';
  if (subject === 'permission-rule' && isString(site) && skipReason(site.node.value, behaviorOf(site)))
    return 'skipped';
  return undefined;
}

/** The list that a permission rule stands in. */
export const behaviorOf = (rule: Site): Behavior =>
  BEHAVIORS.find((behavior) => behavior === rule.parent?.key?.value) ?? 'allow';

export function describeFault(fault: Fault): Cause {
  const { site } = fault;
  switch (fault.kind) {
    case 'bad-value':
      return { span: valueSpan(site), cause: `${nameOf(site)} ${fault.requirement}` };
    case 'missing-key':
      return { span: headSpan(site), cause: `${nameOf(site)} needs ${code(fault.key)}` };
    case 'rejected-key':
      return { span: headSpan(site), cause: `${nameOf(site)} ${fault.requirement ?? 'is not allowed here'}` };
    case 'stray-guard':
      return {
        span: headSpan(site),
        cause: `${nameOf(site)} looks like a hook that guards calls, but it stands where it would never run`,
      };
  }
}

function nameOf({ key, parent }: Site): string {
  if (key) return code(key.value);
  return parent ? `an entry of ${nameOf(parent)}` : 'it';
}

/** The value, or its key where nothing is written. */
const valueSpan = (site: Site): Span => (site.node.span.start === site.node.span.end ? headSpan(site) : site.node.span);

/** A short stand-in for a whole entry: its key, or its first key. */
export function headSpan({ key, node, children }: Site): Span {
  if (key) return key.span;
  return span(node.span.start, children[0]?.key?.span.end ?? node.span.end);
}
