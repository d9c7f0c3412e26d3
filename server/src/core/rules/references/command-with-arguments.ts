import type { ConfigDocument } from '../../documents/document';
import { isString, keptAt, stringsIn, writtenAt, type Site, type StringSite } from '../../shape/site';
import { parseShell } from '../../syntax/shell';
import { valueOf } from '../../syntax/tree';
import { rewrite } from '../fixes';
import type { Fix, Rule } from '../rule';

const example = (notes: object) => ({ '.mcp.json': { mcpServers: { notes } } });

export const commandWithArguments: Rule = {
  code: 'command-with-arguments',
  severity: 'warning',
  explanation:
    "An MCP server, and a hook that has `args`, start without a shell, so all of `command` is taken for the program's name. The arguments go in `args`, one to a string.",
  wrong: example({ command: 'npx -y notes-server' }),
  right: example({ command: 'npx', args: ['-y', 'notes-server'] }),
  subjects: ['mcp-server-definition', 'hook-handler'],
  *check(document) {
    const holders = [
      ...document.sites('mcp-server-definition'),
      ...document.sites('hook-handler').filter((handler) => keptAt(handler, 'args')),
    ];
    for (const holder of holders) {
      const command = keptAt(holder, 'command');
      if (!isString(command) || !HAS_ARGUMENTS.test(command.node.value.trim())) continue;
      yield {
        span: command.node.span,
        message: "This never starts: all of `command` is taken for the program's name. Put the arguments in `args`.",
        fixes: () => [split(document, holder, command)],
      };
    }
  },
};

/** A path may have spaces, but not after a bare name or a script, nor before a flag or another path. */
const HAS_ARGUMENTS = /^[\w.-]+\s+\S|\.(?:sh|py|[cm]?js|exe)\s+\S|\s(?:--?\w|\.{0,2}\/|\$\{)/;

function split(document: ConfigDocument, holder: Site, { node }: StringSite): Fix | undefined {
  const [only, ...others] = parseShell(node.value).commands;
  if (!only || others.length > 0 || only.assignments.length > 0 || only.redirects.length > 0) return undefined;
  const [command, ...leading] = only.words.map(({ value }) => value);
  const args = [...leading, ...stringsIn(writtenAt(holder, 'args')).map((site) => site.node.value)];
  return rewrite(document, holder, 'Move the arguments to `args`', { ...Object(valueOf(holder.node)), command, args });
}
