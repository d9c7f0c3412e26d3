import { TOOLS } from '#schemas/catalog/tools';
import { parseCall, type ToolCall } from '../../permissions/call';
import { MCP_PREFIX } from '../../syntax/permission-rule';

/** A call that is still being typed: its parenthesis may be open, and a command or a URL may stand alone. */
export function typedCall(typed: string): ToolCall | undefined {
  const text = typed.trim();
  if (text === '') return undefined;
  if (/^https?:\/\//.test(text)) return parseCall(`WebFetch(${text})`);
  const namesTool = TOOLS.has(text) || text.startsWith(MCP_PREFIX) || /^[A-Z]\w*\(/.test(text);
  return namesTool ? (parseCall(text) ?? parseCall(`${text})`)) : { tool_name: 'Bash', tool_input: { command: text } };
}
