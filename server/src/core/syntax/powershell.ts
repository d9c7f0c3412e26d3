// Enough of PowerShell to find the commands in a line.

const TOKEN = /\d?>&\d|#[^\n]*|&&|\|\||[$@]?[({]|[;|\n)}]|(?:'[^']*'?|"(?:`.|[^"`])*"?|`.|[^\s;|(){}'"`&])+|&/gs;
const SEPARATOR = /^(&&|\|\||[$@]?[({]|[;|\n)}])$/;
const COMMENT_OR_JOINED_STREAMS = /^(#|\d?>&\d)/;
const FIXED_TEXT = /'[^']*'|"[^"$`]*"|\d?>&\d/g;

/** The words of each command in a line, those in blocks and parentheses too. */
export function splitPowerShell(text: string): string[][] {
  const commands: string[][] = [[]];
  for (const token of text.match(TOKEN) ?? []) {
    if (SEPARATOR.test(token)) commands.push([]);
    else if (!COMMENT_OR_JOINED_STREAMS.test(token)) commands.at(-1)?.push(token);
  }
  return commands.filter((words) => words.length > 0);
}

/** Whether a line is free of variables, blocks, redirections, escapes and the `&` operator. */
export const isPlainPowerShell = (text: string): boolean =>
  !/[$({<>`]|(?<!&)&(?!&)/.test(text.replaceAll(FIXED_TEXT, ''));
