import type { HookEvent } from '#schemas/catalog/events';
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
