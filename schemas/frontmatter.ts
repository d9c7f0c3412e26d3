import * as z from 'zod/mini';
import { EFFORT_LEVELS } from './catalog/models';
import { choice, withFacts, type Schema, type Subject } from './facts';

const TRUE_WORD = /^\s*(true|yes|on|1)\s*$/i;
const BOOLEAN_WORD = /^\s*(true|yes|on|1|false|no|off|0)\s*$/i;

/** What a `flag()` field says. */
export const isOn = (value: unknown): boolean => TRUE_WORD.test(String(value));

/** A key with nothing after it is the same as no key. */
export const orBlank = <const Forms extends readonly Schema[]>(...forms: Forms) => z.union([...forms, z.null()]);

export const flag = () =>
  orBlank(
    z.boolean(),
    z.string().check(z.regex(BOOLEAN_WORD, 'must be true or false')),
    z.number().check(z.refine((value) => value === 0 || value === 1, 'must be true or false')),
  );

/** YAML reads `2024` and `true` as a number and a boolean, and Claude Code turns them back into text. */
export const text = () => orBlank(z.string(), z.number(), z.boolean());

export const nameOf = (subject: Subject) => withFacts(z.string(), { subject });

/** One string that holds several entries, or a YAML list of such strings. */
export const listOf = (subject: Subject) => orBlank(nameOf(subject), z.array(nameOf(subject)));

export const effort = () => orBlank(choice(EFFORT_LEVELS), z.int());
