import { eventOf } from '../../../documents/hook-sites';
import { matcherTerms } from '../../vocabulary/hooks';
import { part, wordAt } from '../suggestion';
import type { Provider } from './provider';

const SEPARATORS = /[\s|,()^$]/;

export const matcher: Provider = (point, slot) => {
  const event = eventOf(slot.site);
  if (!event) return [];
  const word = wordAt(slot, SEPARATORS);
  const others = new Set((slot.text.slice(0, word.start) + slot.text.slice(word.end)).split(SEPARATORS));
  // A pattern makes the whole matcher a regular expression, in which commas separate nothing.
  const fits = (name: string) => !others.has(name) && !(slot.text.includes(',') && name.includes('*'));
  return matcherTerms(point, event)
    .filter(({ name }) => fits(name))
    .map((term) => part(term, word));
};
