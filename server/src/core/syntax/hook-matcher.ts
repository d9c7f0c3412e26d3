import type { HookEvent } from '#schemas/catalog/events';
import { LEGACY_TOOL_NAMES } from '#schemas/catalog/tools';
import type { Patience } from '../text/patience';
import { listItems, type ListItem } from './permission-rule';

export type HookMatcher =
  | { readonly kind: 'all' }
  /** Each is compared whole, and case counts. */
  | { readonly kind: 'names'; readonly names: readonly ListItem[] }
  /** Unanchored. It is the user's, so run it within the host's time limit. */
  | { readonly kind: 'regex'; readonly regex: RegExp }
  | { readonly kind: 'invalid' };

export function parseMatcher(text: string, { pipesOnly }: HookEvent): HookMatcher {
  if (text === '' || text === '*') return { kind: 'all' };
  if ((pipesOnly ? /^[\w|]+$/ : /^[\w|, -]+$/).test(text)) return { kind: 'names', names: listItems(text, /[^|,]+/g) };
  try {
    return { kind: 'regex', regex: new RegExp(text) };
  } catch {
    return { kind: 'invalid' };
  }
}

/** Whether a matcher takes a tool, by its name or a former one. A regex that runs out of time is taken to. */
export function admitsTool(patience: Patience, matcher: HookMatcher, tool: string): boolean {
  if (matcher.kind === 'all' || matcher.kind === 'invalid') return matcher.kind === 'all';
  const names = [tool, ...[...LEGACY_TOOL_NAMES].flatMap(([legacy, current]) => (current === tool ? legacy : []))];
  return matcher.kind === 'names'
    ? matcher.names.some((name) => names.includes(name.text))
    : (patience.withinTimeLimit(() => names.some((name) => matcher.regex.test(name))) ?? true);
}
