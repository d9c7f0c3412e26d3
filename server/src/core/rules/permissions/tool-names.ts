import { LEGACY_TOOL_NAMES, MISTAKEN_TOOL_NAMES, RETIRED_TOOLS, RULE_ONLY_TOOLS, TOOLS } from '#schemas/catalog/tools';
import { MCP_PREFIX, parseMcpName } from '../../syntax/permission-rule';
import { nearest } from '../../text/nearest';

/** Whether some call can have this name, on this machine or another. */
export const isToolName = (name: string): boolean =>
  TOOLS.has(name) || LEGACY_TOOL_NAMES.has(name) || RULE_ONLY_TOOLS.has(name) || parseMcpName(name) !== undefined;

/** The tool that a name which is no tool's plainly stands for. */
export function toolMeant(name: string): string | undefined {
  const mcp = /^mcp[_:.-]+(.+)$/i.exec(name)?.[1];
  if (mcp) return MCP_PREFIX + (mcp.includes('__') ? mcp : mcp.replace(/[_:./]/, '__'));
  if (RETIRED_TOOLS.has(name)) return RETIRED_TOOLS.get(name)?.successor;
  return MISTAKEN_TOOL_NAMES.get(name.toLowerCase()) ?? nearest(name, [...TOOLS.keys(), ...LEGACY_TOOL_NAMES.keys()]);
}
