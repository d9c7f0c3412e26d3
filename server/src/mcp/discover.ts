import { clipped, redact, secretsAmong, toolsAmong, type Discovery, type McpTool, type ToolList } from '#core/index';
import { printable } from '#core/text/wording';
import type * as Bundle from './main';

const MAX_SAID = 2000;

export type Discovered =
  | { readonly tools: readonly McpTool[] }
  /** A sentence that names the cause, and what the server said. */
  | { readonly failure: string; readonly said: string };

/** Asks a server for its tools and stores them. Throws when it is cancelled. */
export async function discover(discovery: Discovery, controls: Bundle.Controls): Promise<Discovered> {
  const { listTools, writeFile }: typeof Bundle = require('./mcp.js');
  const answer = await listTools(discovery, controls);
  const secrets = [...discovery.secrets, ...Object.values(answer.headers), ...secretsAmong(answer.headers, [])];
  const failed = (clause: string, said: string) => ({
    failure: `The MCP server "${printable(discovery.server)}" ${redact(clause, secrets)}.`,
    said: clipped(redact(said, secrets), MAX_SAID),
  });
  if ('failure' in answer) return failed(answer.failure.message, answer.failure.said);

  const { file, definition } = discovery.cache;
  const list: ToolList = { definition, tools: toolsAmong(answer.tools, { ...discovery, secrets }) };
  try {
    await writeFile(file, JSON.stringify(list), { mode: 0o600, timeout: 0 });
  } catch (error) {
    return failed('answered, but its tools could not be stored', String(error));
  }
  return { tools: list.tools };
}
