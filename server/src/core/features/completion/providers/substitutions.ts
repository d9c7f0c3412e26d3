import { VARIABLES, type Usage } from '#schemas/catalog/substitutions';
import { span } from '../../../text/span';
import { folderOf, substitutionTerms, usageAt } from '../../vocabulary/substitutions';
import type { Point } from '../../vocabulary/term';
import { part, wordAt, type Suggestion, type Typed } from '../suggestion';
import { pathSuggestions } from './paths';
import type { Provider } from './provider';

/** After a `$`, what Claude Code replaces here; after a variable and a slash, what lies in its folder. */
export function substitutionSuggestions(point: Point, typed: Typed, usage: Usage | undefined): Suggestion[] {
  const { text, cursor } = typed;
  const dollar = text.slice(0, cursor).lastIndexOf('$');
  if (!usage || dollar < 0 || text[dollar - 1] === '\\') return [];
  const written = text.slice(dollar, cursor);
  if (/^\$\{?\w*$/.test(written)) {
    const { end } = wordAt(typed, /\W/);
    const whole = span(dollar, end + Number(written.includes('{') && text[end] === '}'));
    return substitutionTerms(point, usage).map((term) => part(term, whole));
  }
  const [head, name = ''] = /^\$\{?(\w+)\}?"?\/(?=[^\s"'`)]*$)/.exec(written) ?? [];
  const base = VARIABLES.get(name)?.worksIn(usage) ? folderOf(point, name) : undefined;
  return head && base ? pathSuggestions(point, typed, { from: dollar + head.length, base }) : [];
}

/** An empty command may start with a script in a folder that a variable names. */
export const shellCommand: Provider = (point, slot) => {
  const usage = slot.text === '' && usageAt(point.document, slot.site);
  if (!usage) return [];
  return substitutionTerms(point, usage)
    .filter(({ name }) => folderOf(point, name.slice(2, -1)))
    .map((term) => part({ ...term, name: `"${term.name}"/` }, span(0), `"${term.name}"/`, true));
};
