import { alternatives, shapeOf, type Shape } from '#core/shape/shape';
import { HOOK_EVENTS } from '#schemas/catalog/events';
import { TOOLS } from '#schemas/catalog/tools';
import { settings } from '#schemas/settings/index';
import { declaredNames, type NameKind } from './declarations';
import { isLeftOut, UNDECLARED_KEYS } from './exceptions';

interface Comparison {
  readonly kind: NameKind;
  /** How many the SDK declares. Without any, nothing was compared. */
  readonly declared: number;
  readonly lacking: readonly string[];
  readonly excess: readonly string[];
}

/** Compares `schemas/` with the text of an SDK's `sdk.d.ts`. */
export function compareNames(declarations: string): Comparison[] {
  const sdk = declaredNames(declarations);
  const compare = (kind: NameKind, known: Iterable<string>): Comparison => {
    const [theirs, ours] = [new Set(sdk[kind]), new Set(known)];
    // Where the SDK names no key of an object, it says nothing against ours.
    const described = new Set([...theirs].map(parentOf));
    const excess = onlyIn(ours, theirs).filter((name) => described.has(parentOf(name)) && !UNDECLARED_KEYS.has(name));
    return { kind, declared: theirs.size, lacking: onlyIn(theirs, ours).filter((name) => !isLeftOut(name)), excess };
  };
  return [
    compare('settings', pathsBelow(shapeOf(settings), '')),
    compare('tools', TOOLS.keys()),
    compare('events', HOOK_EVENTS.keys()),
  ];
}

const parentOf = (path: string) => path.slice(0, path.lastIndexOf('.') + 1);

/** A key stands for those below it. */
function onlyIn(names: ReadonlySet<string>, others: ReadonlySet<string>): string[] {
  const missing = [...names].filter((name) => !others.has(name));
  const isBelow = (name: string, parent: string) => name.startsWith(`${parent}.`) || name.startsWith(`${parent}[`);
  return missing.filter((name) => !missing.some((parent) => isBelow(name, parent))).toSorted();
}

function pathsBelow(shape: Shape | undefined, path: string): string[] {
  return (shape ? alternatives(shape) : []).flatMap((option) => {
    if (option.kind === 'array') return pathsBelow(option.item(0), `${path}[]`);
    if (option.kind !== 'object') return [];
    // Events are compared apart, and the SDK gives them all one type.
    if (option.facts.subject === 'hook-events')
      return option.keys.flatMap((key) => pathsBelow(option.field(key), `${path}.*`));
    if (option.keyShape) return pathsBelow(option.field(''), `${path}.*`);
    return option.keys.flatMap((key) => {
      const below = path ? `${path}.${key}` : key;
      return [below, ...pathsBelow(option.field(key), below)];
    });
  });
}
