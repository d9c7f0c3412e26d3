/**
 * The matches of a sticky pattern that start with `lead`. Finding a fixed text is many times quicker than running a
 * pattern over a whole body.
 */
export function matchesFrom(text: string, start: number, lead: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  // Looking for one character is quicker still.
  const first = lead.charAt(0);
  for (let at = text.indexOf(first, start); at >= 0; at = text.indexOf(first, at + 1)) {
    if (!text.startsWith(lead, at)) continue;
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) continue;
    matches.push(match);
    at += match[0].length - 1;
  }
  return matches;
}

/** The matches of a global pattern that never matches nothing. `matchAll` would copy the pattern at each call. */
export function allMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
