import type { McpTool } from '../../effective/servers/tools';
import { code, escapeMarkdown } from '../../text/wording';
import { paragraphs } from '../phrases';

/** Markdown on a discovered tool. What the server wrote stays text. */
export const mcpToolHelp = ({ description, parameters }: McpTool): string =>
  paragraphs(escapeMarkdown(description), parameters.map(parameterHelp).join('\n'));

function parameterHelp({ name, type, required, description }: McpTool['parameters'][number]): string {
  const facts = [type, required && 'required'].filter(Boolean).join(', ');
  const text = `${facts && ` (${facts})`}${description && `: ${description}`}`;
  return `- ${code(name)}${escapeMarkdown(text.replaceAll(/\s+/g, ' '))}`;
}
