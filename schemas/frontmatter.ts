import * as z from 'zod/mini';
import { EFFORT_LEVELS } from './catalog/models';
import { about, choice, tolerated, withFacts, type Schema, type Subject } from './facts';
import { hookEvents } from './hooks';

/** What a `flag()` field says. */
export const isOn = (value: unknown): boolean => /^\s*(true|yes|on|1)\s*$/i.test(String(value));

/** A key with nothing after it is the same as no key. */
export const orBlank = (...forms: Schema[]) => z.union([...forms, z.null()]);

/** Strings that Claude Code takes for one of the proper values. */
export const spelled = (pattern: RegExp, requirement: string) =>
  tolerated(z.string().check(z.regex(pattern, requirement)));

/** For a value that Claude Code turns into text before it looks at it, so that `[x]` is `x`. */
export const stringified = (...forms: Schema[]) => orBlank(...forms, tolerated(z.tuple([z.union(forms)])));

const TRUE_OR_FALSE = 'must be `true` or `false`';

/** The booleans of skills and output styles. */
export const flagForms = (): Schema[] => [
  z.boolean(),
  spelled(/^\s*(true|yes|on|1|false|no|off|0)\s*$/i, TRUE_OR_FALSE),
  tolerated(z.literal([0, 1])),
];

export const flag = () => orBlank(...flagForms());

/** The booleans of agents, which know no `yes`. */
export const strictFlag = () => orBlank(z.boolean(), spelled(/^(true|false)$/, TRUE_OR_FALSE));

/** YAML reads `2024` and `true` as a number and a boolean, and Claude Code turns them back into text. */
export const textForms = (): Schema[] => [z.string(), tolerated(z.number()), tolerated(z.boolean())];

export const text = () => orBlank(...textForms());

export const nameOf = (subject: Subject) => withFacts(z.string(), { subject });

/** A list whose bad entries are skipped one by one. */
export const entries = (entry: Schema) => z.array(withFacts(entry, { faultCosts: 'value' }));

/** One string that holds several entries, or a YAML list of such strings. */
export const listOf = (subject: Subject) => orBlank(nameOf(subject), entries(nameOf(subject)));

export const globs = () =>
  orBlank(nameOf('path-globs'), entries(z.union([nameOf('path-globs'), tolerated(entries(nameOf('path-globs')))])));

export const effort = () =>
  stringified(
    choice(EFFORT_LEVELS),
    spelled(
      new RegExp(`^(?:med|${Object.keys(EFFORT_LEVELS).join('|')})$|^\\s*[+-]?\\d`, 'i'),
      'must be an effort level',
    ),
    tolerated(z.number()),
  );

/** Hooks that cannot be read might have held a guard, so they cost more than their own field. */
export const frontmatterHooks = () =>
  withFacts(orBlank(hookEvents(), tolerated(z.literal(['', false]))), { faultCosts: 'file' });

/** A field that works in another kind of file. */
export const ignored = (help: string) => about(z.unknown(), help, { ignored: true });
