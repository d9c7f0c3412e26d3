import type { Configuration } from '../../effective/configuration';
import { writtenAt } from '../../shape/site';
import { readJson } from '../../syntax/json';
import { isReservedServerName } from '../../syntax/permission-rule';
import { join } from '../../text/paths';
import { findSecrets } from '../../text/secrets';
import { span } from '../../text/span';
import { code } from '../../text/wording';
import { nodeAt } from '../changes/text-changes';
import { pickHome, pluginHomes, type Home } from './homes';
import { JsonFile } from './json-file';
import { malformedName, takenName } from './names';
import { input, refuse, type Blueprint, type Dialogue } from './recipe';
import { readServer } from './server-definition';

const FILE = '.mcp.json';

/** Personal servers are not offered: they live in `~/.claude.json`, which Claude Code rewrites as it runs. */
export function* newMcpServer(configuration: Configuration): Dialogue<Blueprint> {
  const { cwd, workspace, mcpServers } = configuration;
  const inPlugins = pluginHomes(configuration, 'plugin-mcp', FILE);
  const path = join(cwd, FILE);
  const project: Home = {
    key: 'project',
    scope: 'project',
    label: 'Project',
    detail: 'Everyone who works on this project',
    path,
  };
  const homes = inPlugins.some((home) => home.path === path) ? inPlugins : [project, ...inPlugins];
  const home = yield* pickHome(configuration, homes, 'mcp');
  const target = new JsonFile(configuration, home.path);
  yield* target.requireIntact();
  const root = target.document?.root;
  // A plugin's servers may stand at the top of the file, and a wrapper beside them would hide them.
  const isBare = home.scope === 'plugin' && root?.children.some(({ node }) => node.kind === 'object');
  const wrapper = isBare && !writtenAt(root, 'mcpServers') ? [] : ['mcpServers'];

  const name = yield* input({
    field: 'name',
    prompt: `Name the server. It goes into ${FILE}, which others will share.`,
    example: 'issue-tracker',
    problemWith(answer) {
      if (isReservedServerName(answer)) return 'Claude Code keeps this name for a server of its own.';
      if (writtenAt(root, ...wrapper, answer)) return `${code(FILE)} already has a server of this name.`;
      const namesakes = mcpServers.filter((server) => home.scope !== 'plugin' && server.name === answer);
      return malformedName(answer) ?? takenName(configuration, 'server', namesakes);
    },
  });
  const read = (line: string) => readServer(line, workspace.host.platform);
  const server = read(
    yield* input({
      field: 'target',
      prompt: 'Type its URL, or the command that starts it. Write ${NAME} for a secret from the environment.',
      example: 'https://example.com/mcp   or   API_KEY=${API_KEY} npx -y some-server',
      problemWith(answer) {
        const result = read(answer);
        return typeof result === 'string' ? result : undefined;
      },
    }),
  );
  if (typeof server === 'string') return yield* refuse(server);
  const definition = 'url' in server ? { ...server, ...(yield* authorization()) } : server;

  const { after, ...edit } = yield* target.add([...wrapper, name], definition);
  const added = nodeAt(readJson(after).root, [...wrapper, name]);
  const last = added?.kind === 'object' ? added.members.at(-1) : undefined;
  const approval = home.scope === 'project' ? ' Claude Code will ask you to approve it.' : '';
  return {
    files: [],
    edits: [edit],
    cursor: { file: home.path, span: span(last?.value.span.end ?? 0) },
    summary: `Added the server ${code(name)}.${approval}`,
  };
}

function* authorization(): Dialogue<{ headers?: Record<string, string> }> {
  const variable = yield* input({
    field: 'token',
    prompt: 'Which environment variable holds its token? Type nothing if it needs none, or signs in with a browser.',
    example: 'TRACKER_TOKEN',
    problemWith: (answer) =>
      /^(?:[A-Z_][A-Z0-9_]*)?$/.test(answer) && !/[A-Z0-9]{20}/.test(answer) && findSecrets(answer).length === 0
        ? undefined
        : 'Type the name of a variable, in capitals. The token itself must stay out of a shared file.',
  });
  return variable ? { headers: { Authorization: `Bearer \${${variable}}` } } : {};
}
