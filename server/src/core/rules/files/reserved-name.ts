import { COMMAND_CONTEXT, RESERVED_KEYS } from '#schemas/catalog/keys';
import { imitatesOfficialName, isOfficialMarketplaceName } from '#schemas/marketplace';
import type { ConfigDocument } from '../../documents/document';
import { isString, keptAt, keptChildren, textAt } from '../../shape/site';
import { isReservedServerName } from '../../syntax/permission-rule';
import { code } from '../../text/wording';
import type { Finding, Rule } from '../rule';

const example = (name: string) => ({ '.mcp.json': { mcpServers: { [name]: { command: 'notes' } } } });

export const reservedName: Rule = {
  code: 'reserved-name',
  severity: 'error',
  explanation:
    "Claude Code keeps this name or key for itself. That holds for the names of its own MCP servers, for the names of Anthropic's marketplaces and those that look like them, and for a few keys such as `ctrl+c`. A `command:` binding is kept for the `Chat` context.",
  wrong: example('workspace'),
  right: example('notes'),
  kinds: ['mcp', 'state', 'marketplace', 'keybindings'],
  check(document) {
    const { kind } = document.place;
    if (kind === 'marketplace') return marketplaceName(document);
    return kind === 'keybindings' ? bindings(document) : serverNames(document);
  },
};

function* serverNames(document: ConfigDocument): Iterable<Finding> {
  for (const { key } of document.sites('mcp-server-definition')) {
    if (!key || !isReservedServerName(key.value)) continue;
    const message = `Claude Code skips this server: it keeps the name ${code(key.value)} for one of its own. Rename it.`;
    yield { span: key.span, message };
  }
}

function* marketplaceName({ root }: ConfigDocument): Iterable<Finding> {
  const name = keptAt(root, 'name');
  if (!isString(name)) return;
  const isAnthropics = /anthropic/i.test(`${textAt(root, 'owner', 'name')} ${textAt(root, 'owner', 'email')}`);
  const isKept = isOfficialMarketplaceName(name.node.value) && !isAnthropics;
  if (!isKept && !imitatesOfficialName(name.node.value)) return;
  const cause = isKept ? "is kept for Anthropic's repositories" : "looks like one of Anthropic's";
  const message = `Nobody can add this marketplace: the name ${cause}. Choose another.`;
  yield { span: name.node.span, message };
}

function* bindings({ root }: ConfigDocument): Iterable<Finding> {
  for (const block of keptChildren(keptAt(root, 'bindings'))) {
    for (const binding of keptChildren(keptAt(block, 'bindings')).filter(isString)) {
      const { key, node } = binding;
      const reason = key && RESERVED_KEYS.get(key.value.toLowerCase().replace(/^control\+/, 'ctrl+'));
      if (key && reason) {
        yield { span: key.span, severity: 'warning', message: `${code(key.value)} cannot be rebound: ${reason}.` };
      } else if (node.value.startsWith('command:') && textAt(block, 'context') !== COMMAND_CONTEXT) {
        const message = `This binding does nothing: a slash command needs the context ${code(COMMAND_CONTEXT)}.`;
        yield { span: node.span, severity: 'warning', message };
      }
    }
  }
}
