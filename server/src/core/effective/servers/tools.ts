// The tools that servers were found to have. Only an explicit discovery writes them; here they are only read.
import * as z from 'zod/mini';
import { once } from '#schemas/facts';
import { keptValue, keyPath } from '../../shape/site';
import { textOf } from '../../text/host';
import { join } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import type { McpServerEntry } from './servers';

const toolList = once(() => {
  const parameter = z.object({ name: z.string(), type: z.string(), required: z.boolean(), description: z.string() });
  const tool = z.object({
    /** What follows the server's prefix in Claude Code. */
    name: z.string().check(z.regex(/^[\w-]*$/)),
    description: z.string(),
    parameters: z.array(parameter),
  });
  return z.object({ definition: z.string(), tools: z.array(tool) });
});

export type ToolList = z.output<ReturnType<typeof toolList>>;
export type McpTool = ToolList['tools'][number];

/** Where a server's tools are kept, and the mark of the definition that they belong to. */
export interface ToolCache {
  readonly file: string;
  readonly definition: string;
}

export const toolCacheOf = ({ host }: Workspace, { file, site, target }: McpServerEntry): ToolCache => ({
  file: join(host.places.cacheDir, 'mcp-tools', `${fingerprint([file, keyPath(site)])}.json`),
  definition: fingerprint([keptValue(site), target]),
});

/** Undefined before the first discovery, after the definition has changed, and when the cache is damaged. */
export function discoveredTools(workspace: Workspace, server: McpServerEntry): readonly McpTool[] | undefined {
  const { file, definition } = toolCacheOf(workspace, server);
  const list = workspace.derive(readToolList, file);
  return list?.definition === definition ? list.tools : undefined;
}

function readToolList({ host }: Workspace, file: string): ToolList | undefined {
  const text = textOf(host, file);
  try {
    return text === undefined ? undefined : z.parse(toolList(), JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** 64-bit FNV-1a. It only has to tell one version from the next. */
function fingerprint(value: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(value))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}
