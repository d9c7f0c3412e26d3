/**
 * The matches of a sticky pattern that start with `lead`. Finding a fixed text is many times quicker than running a
 * pattern over a whole body.
 */
export function matchesFrom(text: string, start: number, lead: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  // Looking for one character is quicker still.
  for (let at = text.indexOf(lead.charAt(0), start); at >= 0; at = text.indexOf(lead.charAt(0), at + 1)) {
    pattern.lastIndex = at;
    const match = text.startsWith(lead, at) && pattern.exec(text);
    if (!match) continue;
    matches.push(match);
    at += match[0].length - 1;
  }
  return matches;
}
