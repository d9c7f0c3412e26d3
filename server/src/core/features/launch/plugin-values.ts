import type { Configuration } from '../../effective/configuration';
import type { Plugin } from '../../effective/plugins/plugin';
import { join } from '../../text/paths';
import type { Refusal } from '../refusal';
import { refuse } from './plan';

export const pluginFolders = ({ workspace }: Configuration, { root, id }: Plugin) => ({
  CLAUDE_PLUGIN_ROOT: root,
  CLAUDE_PLUGIN_DATA: join(workspace.host.places.userDir, 'plugins', 'data', id.replaceAll(/[^\w-]/g, '-')),
});

/** For texts whose placeholders have been filled. */
export function unfilledOption(texts: readonly string[]): Refusal | undefined {
  const placeholder = /\$\{user_config\.\w+\}/.exec(texts.join(' '))?.[0];
  return placeholder
    ? refuse(
        `${placeholder} has no value here. It needs one under pluginConfigs in your settings, and it is never filled in for a shell. Sensitive options are not read.`,
      )
    : undefined;
}
