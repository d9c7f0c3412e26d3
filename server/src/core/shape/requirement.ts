import type * as z from 'zod/mini';
import { code, listed } from '../text/wording';
import { alternatives, type Shape } from './shape';
import type { Site } from './site';

/** Words for a zod issue, whose own messages speak of types rather than of configuration. */
export function requirementOf({ declared }: Site, issue: z.core.$ZodIssue): string {
  if (issue.message.startsWith('must ')) return issue.message;
  if (issue.code === 'too_small') {
    const unit = UNITS[issue.origin];
    if (unit) return issue.minimum === 1 ? 'must not be empty' : `must have at least ${issue.minimum} ${unit}`;
    return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
  }
  if (issue.code === 'too_big') {
    const unit = UNITS[issue.origin];
    if (unit) return `must have at most ${issue.maximum} ${unit}`;
    return `must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
  }
  if (issue.code === 'invalid_type' && issue.expected === 'int') return 'must be a whole number';
  if (issue.code === 'invalid_format') return `must ${formatOf(issue)}`;
  return `must be ${declared ? describeShape(declared) : 'something else'}`;
}

const UNITS: Readonly<Record<string, string>> = { string: 'characters', array: 'entries' };

function formatOf(issue: z.core.$ZodIssueInvalidStringFormat): string {
  if ('prefix' in issue) return `start with ${code(String(issue.prefix))}`;
  if ('suffix' in issue) return `end with ${code(String(issue.suffix))}`;
  return issue.format === 'url' ? 'be a URL' : `match ${code(issue.pattern ?? issue.format)}`;
}

const MAX_LISTED_VALUES = 12;

/** What a shape allows, as a noun phrase: "a number", "`fresh` or `head`". */
export function describeShape(shape: Shape): string {
  const options = alternatives(shape).filter(({ kind, facts }) => kind !== 'null' && !facts.tolerated);
  const phrases = [...new Set(options.flatMap(phrasesOf))];
  return phrases.length > MAX_LISTED_VALUES ? 'one of its known values' : listed(phrases, 'or');
}

function phrasesOf(shape: Shape): string[] {
  switch (shape.kind) {
    case 'values':
      return shape.values.map((value) => code(String(value)));
    case 'boolean':
      return ['`true`', '`false`'];
    case 'array':
      return [shape.item(0)?.kind === 'string' ? 'a list of strings' : 'a list'];
    case 'object':
      return ['an object'];
    case 'any':
      return ['anything'];
    default:
      return [`a ${shape.kind}`];
  }
}
