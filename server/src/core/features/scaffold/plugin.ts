import type { Configuration } from '../../effective/configuration';
import { marketplaceBan } from '../../effective/plugins/policy';
import { join } from '../../text/paths';
import { span } from '../../text/span';
import { code } from '../../text/wording';
import { MANIFEST_FOLDER } from '../../workspace/plugin-layout';
import { folderHomes, pickHome } from './homes';
import { describe } from './markdown-files';
import { malformedName, occupiedPath, takenName } from './names';
import { input, refuse, type Blueprint, type Dialogue } from './recipe';

/** It goes among the skills, the one place from which Claude Code loads a plugin without a marketplace. */
export function* newPlugin(configuration: Configuration): Dialogue<Blueprint> {
  const ban = marketplaceBan(configuration, { source: 'skills-dir' });
  if (ban) return yield* refuse(`A plugin of your own would not load: ${ban.reason}.`);
  const { path } = yield* pickHome(configuration, folderHomes(configuration, 'skills'), 'skills');
  const namesakes = (name: string) => configuration.plugins.filter((plugin) => plugin.name === name);
  const name = yield* input({
    field: 'name',
    prompt: 'Name the plugin. The names of its skills and agents will start with this.',
    example: 'team-tools',
    problemWith: (answer) =>
      malformedName(answer) ??
      occupiedPath(configuration, join(path, answer)) ??
      takenName(configuration, 'plugin', namesakes(answer)),
  });
  const description = yield* describe('What is it for?', 'Skills and hooks for our release process');
  const file = join(path, name, MANIFEST_FOLDER, 'plugin.json');
  const text = `${JSON.stringify({ name, version: '0.1.0', description }, null, 2)}\n`;
  return {
    files: [{ file, text }],
    edits: [],
    cursor: { file, span: span(text.lastIndexOf('"')) },
    summary: `To fill ${code(name)}, choose it when you make a new skill, agent, hook or MCP server.`,
  };
}
