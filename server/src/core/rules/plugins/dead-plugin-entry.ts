import { COMPONENT_FIELDS } from '#schemas/plugin';
import type { ConfigDocument } from '../../documents/document';
import { headSpan } from '../../documents/losses';
import { isString, keptAt, keptChildren, keptValue, writtenAt, type Site } from '../../shape/site';
import { code } from '../../text/wording';
import { localSource, pluginAt } from '../../workspace/plugin-layout';
import type { Workspace } from '../../workspace/workspace';
import { moveKey } from '../fixes';
import type { Finding, Rule } from '../rule';

const example = (second: string) => ({
  '.claude-plugin/marketplace.json': {
    name: 'team-tools',
    owner: { name: 'Platform team' },
    plugins: ['notes', second].map((name) => ({ name, source: { source: 'npm', package: `@team/${name}` } })),
  },
});

export const deadPluginEntry: Rule = {
  code: 'dead-plugin-entry',
  severity: 'error',
  explanation:
    "Claude Code passes over an entry of a marketplace or of a plugin's MCP file. Of two plugins with one name it takes the first. An entry with `strict: false` cannot list components for a plugin that has a manifest, and its `hooks` must be written in place. Beside `mcpServers`, servers at the top of the file are not read.",
  wrong: example('notes'),
  right: example('release'),
  kinds: ['marketplace', 'plugin-mcp'],
  *check(document, workspace) {
    if (document.place.kind === 'plugin-mcp') return yield* unwrappedServers(document);
    const names = new Set<string>();
    for (const entry of keptChildren(keptAt(document.root, 'plugins'))) {
      const name = keptAt(entry, 'name');
      if (isString(name) && names.has(name.node.value)) {
        const message = `Nobody can install this plugin: an earlier one is also named ${code(name.node.value)}.`;
        yield { span: name.node.span, message };
      }
      if (isString(name)) names.add(name.node.value);
      yield* conflicts(entry, document, workspace);
    }
  },
};

function* conflicts(entry: Site, document: ConfigDocument, workspace: Workspace): Iterable<Finding> {
  const [hooks, strict] = [keptAt(entry, 'hooks'), keptAt(entry, 'strict')];
  if (hooks && hooks.node.kind !== 'object') {
    const message = 'These hooks never run: in a marketplace, `hooks` must be one object with the events in it.';
    yield { span: hooks.node.span, message };
  }
  if (!strict || keptValue(strict) !== false || !Object.keys(COMPONENT_FIELDS).some((key) => keptAt(entry, key)))
    return;
  const folder = localSource(document, entry);
  if (folder && pluginAt(workspace, folder)?.manifest) {
    const message =
      'Claude Code does not load this plugin: the entry defines its components, but it also has a `plugin.json`. Remove that file, or `strict`.';
    yield { span: strict.node.span, message };
  }
}

function* unwrappedServers(document: ConfigDocument): Iterable<Finding> {
  if (!writtenAt(document.root, 'mcpServers')) return;
  for (const server of document.sites('mcp-server-definition')) {
    const name = server.key?.value;
    if (server.parent !== document.root || server.discard || !name) continue;
    yield {
      span: headSpan(server),
      severity: 'warning',
      message: 'Claude Code ignores this server: the file has `mcpServers`, so it reads only those in there.',
      fixes: () => [moveKey(document, server, ['mcpServers', name])],
    };
  }
}
