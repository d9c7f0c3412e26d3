import { discoveredTools, planDiscovery, reachableServers, refuse, type Refusal } from '#core/index';
import { counted, printable } from '#core/text/wording';
import { serversRequest, type McpJob, type ServerChoice } from '#protocol';
import { ownEnvironment } from '../host/environment';
import { discover } from '../mcp/discover';
import type { Prepared } from './prepared';
import type { Feature, Session } from './session';

export const mcpTools: Feature = (session) => {
  session.onRequest(serversRequest, ({ directory }): ServerChoice[] => {
    const configuration = session.configurationIn(directory);
    return (configuration ? reachableServers(configuration) : []).map((server) => {
      const tools = discoveredTools(session.workspace, server);
      return {
        label: printable(server.name),
        description: `${server.scope} · ${tools ? counted(tools.length, 'tool') : 'not asked yet'}`,
        job: { kind: 'mcp', directory, server: server.name },
      };
    });
  });
  return {};
};

export function prepareDiscovery(session: Session, { directory, server }: McpJob): Prepared | Refusal {
  const configuration = session.configurationIn(directory);
  if (!configuration) return refuse('That folder is not on the disk.');
  const plan = planDiscovery(configuration, server, ownEnvironment());
  if ('refusal' in plan) return plan;
  const { cache, toolPrefix } = plan.work;
  return {
    plan,
    async run(controls) {
      const found = await discover(plan.work, controls);
      if ('failure' in found) return { failed: true, summary: found.failure, details: found.said ? [found.said] : [] };
      session.watcher.report(cache.file);
      const summary = `Found ${counted(found.tools.length, 'tool')} on "${printable(server)}".`;
      return { failed: false, summary, details: found.tools.map(({ name }) => toolPrefix + name) };
    },
  };
}
