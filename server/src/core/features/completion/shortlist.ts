import type { Suggestion, Typed } from './suggestion';

const MAX_SUGGESTIONS = 500;

/** Of a list that is too long to send at each keystroke, the best matches for what has been typed. */
export function shortlist(suggestions: readonly Suggestion[], { text, cursor }: Typed): readonly Suggestion[] {
  if (suggestions.length <= MAX_SUGGESTIONS) return suggestions;
  const [starting, scattered]: [Suggestion[], Suggestion[]] = [[], []];
  for (const suggestion of suggestions) {
    const { name, writes } = suggestion;
    const typed = text.slice(writes.kind === 'part' ? writes.span.start : 0, cursor).toLowerCase();
    const label = name.toLowerCase();
    if (label.startsWith(typed)) starting.push(suggestion);
    else if (hasInOrder(label, typed)) scattered.push(suggestion);
  }
  return [...starting, ...scattered].slice(0, MAX_SUGGESTIONS).map((each) => ({ isShortlisted: true, ...each }));
}

/** How editors match. */
function hasInOrder(label: string, characters: string): boolean {
  let next = 0;
  for (const character of characters) {
    next = label.indexOf(character, next) + 1;
    if (next === 0) return false;
  }
  return true;
}
