import { LEGACY_TOOL_NAMES, PATH_PATTERN_TOOLS, TOOLS } from '#schemas/catalog/tools';
import { RESERVED_SERVER_NAMES } from '#schemas/mcp';
import { allMatches } from '../text/search';
import { span, type Span } from '../text/span';

/** In the order in which Claude Code tries them. */
export const BEHAVIORS = ['deny', 'ask', 'allow'] as const;
export type Behavior = (typeof BEHAVIORS)[number];

export interface ParsedRule {
  /** The current name, where the text has a legacy one. */
  readonly tool: string;
  /** Without escapes. Undefined when the rule covers the whole tool. */
  readonly content: string | undefined;
  /** Spans of the rule's text. */
  readonly toolSpan: Span;
  readonly contentSpan: Span | undefined;
}

/** Reads `Tool` or `Tool(content)`. Text of any other form is a tool name that nothing has. */
export function parseRule(text: string, behavior: Behavior): ParsedRule {
  const { open, close } = parentheses(text);
  const hasContent = open > 0 && close === text.length - 1;
  const name = hasContent ? text.slice(0, open) : text;
  const tool = LEGACY_TOOL_NAMES.get(name) ?? name;
  const written = hasContent ? text.slice(open + 1, close) : '';
  // In `allow`, the star of a file tool stops at the working directories.
  const isWholeTool =
    written === '' || (written === '*' && !(behavior === 'allow' && TOOLS.get(tool)?.specifier === 'path'));
  return {
    tool,
    content: isWholeTool ? undefined : written.replaceAll(/\\([\\()])/g, '$1'),
    toolSpan: span(0, name.length),
    contentSpan: hasContent ? span(open + 1, close) : undefined,
  };
}

/** The rule as Claude Code lists it. Two rules are the same when this is. */
export const formatRule = ({ tool, content }: Pick<ParsedRule, 'tool' | 'content'>): string =>
  content === undefined ? tool : `${tool}(${content.replaceAll(/[\\()]/g, '\\$&')})`;

/** The first `(` and the last `)` that no backslash escapes; -1 where there is none. */
function parentheses(text: string): { open: number; close: number } {
  if (!text.includes('\\')) return { open: text.indexOf('('), close: text.lastIndexOf(')') };
  let [open, close] = [-1, -1];
  for (let index = 0; index < text.length; index++) {
    if (text[index] === '\\') index++;
    else if (text[index] === '(' && open < 0) open = index;
    else if (text[index] === ')') close = index;
  }
  return { open, close };
}

export interface McpName {
  readonly server: string;
  /** Undefined for `mcp__server`. */
  readonly tool: string | undefined;
}

export const MCP_PREFIX = 'mcp__';

export function parseMcpName(name: string): McpName | undefined {
  if (!name.startsWith(MCP_PREFIX)) return undefined;
  const [server, ...rest] = name.slice(MCP_PREFIX.length).split('__');
  return server ? { server, tool: rest.length > 0 ? rest.join('__') : undefined } : undefined;
}

/** A server's name, or a tool's, as it appears in `mcp__<server>__<tool>`. Names of connectors are also tidied. */
export function mcpServerSegment(name: string): string {
  const segment = name.replaceAll(/[^\w-]/g, '_');
  return name.startsWith('claude.ai ') ? segment.replaceAll(/_+/g, '_').replace(/_$/, '') : segment;
}

export const isReservedServerName = (name: string): boolean => RESERVED_SERVER_NAMES.has(mcpServerSegment(name));

/** The content of a rule such as `Agent(model:opus)`. */
export function parseParameter(content: string): { name: string; value: string } | undefined {
  const [, name, value] = /^\s*([\w.-]+)\s*:(?!\/\/)(.+)$/s.exec(content) ?? [];
  return name && value?.trim() ? { name, value: value.trim() } : undefined;
}

export type SkipReason =
  | 'empty'
  | 'unclosed'
  | 'unopened'
  | 'text-after-parentheses'
  | 'empty-parentheses'
  | 'lower-case-tool'
  | 'tool-glob-in-allow'
  | 'mcp-with-content'
  | 'prefix-without-command'
  | 'prefix-on-path'
  | 'url-for-domain'
  | 'no-domain-prefix'
  | 'wildcard-in-search';

/** Why Claude Code leaves this rule out when it loads a settings file, if it does. */
export function skipReason(text: string, behavior: Behavior): SkipReason | undefined {
  if (text.trim() === '') return 'empty';
  const { open, close } = parentheses(text);
  if (open < 0 && close >= 0) return 'unopened';
  if (open >= 0 && close < open) return 'unclosed';
  if (open >= 0 && close < text.length - 1) return 'text-after-parentheses';
  if (open >= 0 && close === open + 1) return 'empty-parentheses';

  const { tool, content, contentSpan } = parseRule(text, behavior);
  const mcp = parseMcpName(tool);
  if (behavior === 'allow' && (mcp?.server ?? tool).includes('*')) return 'tool-glob-in-allow';
  if (mcp) {
    const namesParameter = behavior !== 'allow' && mcp.tool && !tool.includes('*') && parseParameter(content ?? '');
    return contentSpan && !namesParameter ? 'mcp-with-content' : undefined;
  }
  if (tool.charAt(0) !== tool.charAt(0).toUpperCase() && !tool.includes('_')) return 'lower-case-tool';
  return content === undefined ? undefined : contentSkipReason(tool, content);
}

function contentSkipReason(tool: string, content: string): SkipReason | undefined {
  if (tool === 'Bash' && content === ':*') return 'prefix-without-command';
  if (PATH_PATTERN_TOOLS.has(tool) && content.includes(':*')) return 'prefix-on-path';
  if (tool === 'WebFetch' && content.includes('://')) return 'url-for-domain';
  if (tool === 'WebFetch' && !content.startsWith('domain:')) return 'no-domain-prefix';
  if (tool === 'WebSearch' && /[*?]/.test(content)) return 'wildcard-in-search';
  return undefined;
}

export interface ListItem {
  readonly text: string;
  readonly span: Span;
}

/** Splits `Read, Bash(git *) Edit` at commas and spaces. As in Claude Code, the first `)` ends any parentheses. */
export const splitRules = (list: string): ListItem[] => listItems(list, /(?:[^ ,(]|\([^)]*\)?)+/g);

/** The matches of `item`, trimmed, without the blank ones. */
export function listItems(list: string, item: RegExp): ListItem[] {
  const items: ListItem[] = [];
  for (const { index, 0: written } of allMatches(list, item)) {
    const text = written.trim();
    const start = index + written.indexOf(text);
    if (text) items.push({ text, span: span(start, start + text.length) });
  }
  return items;
}
