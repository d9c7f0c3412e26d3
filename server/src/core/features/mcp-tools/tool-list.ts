import { MAX_TOOL_NAME } from '#schemas/catalog/launching';
import type { McpTool } from '../../effective/servers/tools';
import { mcpServerSegment } from '../../syntax/permission-rule';
import { clipped } from '../../text/wording';
import { redact } from '../launch/redact';
import type { Discovery } from './plan';

const MAX_DESCRIPTION = 2000;
/** A password such as `postgres` must not cost the tools that have that word in their names. */
const MIN_TOKEN = 16;

/** A tool as a server announces it. Nothing in it is to be trusted. */
export interface AnnouncedTool {
  readonly name: string;
  readonly description?: string;
  readonly inputSchema: { readonly properties?: object; readonly required?: readonly string[] };
}

/** The tools that Claude Code would offer, under its names for them. */
export function toolsAmong(
  announced: readonly AnnouncedTool[],
  { toolPrefix, secrets }: Pick<Discovery, 'toolPrefix' | 'secrets'>,
): McpTool[] {
  const clean = (text: unknown) => (typeof text === 'string' ? clipped(redact(text, secrets), MAX_DESCRIPTION) : '');
  const tools = new Map<string, McpTool>();
  for (const { name: written, description, inputSchema } of announced) {
    const name = mcpServerSegment(written);
    const holdsSecret = secrets.some((secret) => secret.length >= MIN_TOKEN && written.includes(secret));
    if (tools.has(name) || holdsSecret || (toolPrefix + name).length > MAX_TOOL_NAME) continue;
    const parameters = Object.entries(inputSchema.properties ?? {}).map(([key, schema]) => ({
      name: clean(key),
      type: clean([schema?.type].flat().join(' or ')),
      required: inputSchema.required?.includes(key) ?? false,
      description: clean(schema?.description),
    }));
    tools.set(name, { name, description: clean(description), parameters });
  }
  return [...tools.values()];
}
