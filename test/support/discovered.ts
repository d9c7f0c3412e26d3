import { configurationAt } from '#core/index';
import { toolCacheOf } from '#core/effective/servers/tools';
import { workspaceOf } from './fixture';

/** `files` with the cache that a discovery would leave. `discovered` maps a server to its tools, or to their names. */
export function withDiscovered(files, discovered = {}) {
  const workspace = workspaceOf({ files });
  const caches = Object.entries(discovered).map(([name, tools]) => {
    const server = configurationAt(workspace, workspace.startFolder).mcpServers.find((each) => each.name === name);
    const { file, definition } = toolCacheOf(workspace, server);
    const whole = (tool) => ({
      description: '',
      parameters: [],
      ...(typeof tool === 'string' ? { name: tool } : tool),
    });
    return [file, { definition, tools: tools.map(whole) }];
  });
  return { ...files, ...Object.fromEntries(caches) };
}
