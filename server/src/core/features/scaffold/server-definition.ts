// An MCP server's definition, from the URL or the command line that its instructions give.
import { parseShell } from '../../syntax/shell';
import type { ShellWord } from '../../syntax/shell-word';
import type { Platform } from '../../text/host';
import { holdsSecret } from '../../text/secrets';

type Definition =
  | { readonly type: 'http' | 'sse' | 'ws'; readonly url: string }
  | { readonly command: string; readonly args?: readonly string[]; readonly env?: Readonly<Record<string, string>> };

/** The definition, or a sentence of Markdown that says why there is none. */
export function readServer(line: string, platform: Platform): Definition | string {
  if (line === '') return 'Type a URL or a command.';
  const definition = /^[a-z]+:\/\//i.test(line) ? remoteServer(line) : localServer(line, platform);
  if (typeof definition === 'string' || !holdsSecret(definition)) return definition;
  return 'This holds a secret, and the file is shared. Put it in an environment variable, and write `${NAME}` in its place.';
}

function remoteServer(url: string): Definition | string {
  if (!/^(?:http|ws)s?:\/\/[^\s/]\S*$/i.test(url))
    return 'Type a whole URL without spaces, such as `https://example.com/mcp`.';
  if (/^ws/i.test(url)) return { type: 'ws', url };
  return { type: /\/sse\/?(?:\?|$)/.test(url) ? 'sse' : 'http', url };
}

function localServer(line: string, platform: Platform): Definition | string {
  // On Windows a backslash separates folders, and escapes nothing.
  const escaped = platform === 'win32' ? line.replaceAll(/('[^']*')|\\/g, (all, quoted) => quoted ?? all + all) : line;
  const { commands, constructs } = parseShell(escaped);
  const [only, second] = commands;
  if (constructs.has('fault')) return 'A quote or a bracket is not closed.';
  if (second || constructs.size > 0 || only?.redirects.length)
    return 'No shell runs this, so it must be one program with its arguments.';
  const [command, ...args] = only?.words.map(withVariables) ?? [];
  if (!only || !command) return 'Type the program too.';
  if (command === 'claude' && args[0] === 'mcp' && args[1]?.startsWith('add'))
    return 'Type only the URL, or the command after `--`.';
  const env = only.assignments.map(withVariables).map((assignment) => assignment.split(/=(.*)/s, 2));
  return { command, ...(args.length > 0 && { args }), ...(env.length > 0 && { env: Object.fromEntries(env) }) };
}

/** Claude Code knows only `${NAME}`, so what a shell would also expand is respelled. */
function withVariables({ text, value, expansions }: ShellWord): string {
  const bare = new Set(expansions.map((expansion) => expansion.text));
  const braced = value.replaceAll(/\$([A-Za-z_]\w*)/g, (whole, name) => (bare.has(whole) ? `\${${name}}` : whole));
  return /^(?:\w+=)?~(?:\/|$)/.test(text) ? braced.replace('~', '${HOME}') : braced;
}
