import { LEGACY_TOOL_NAMES, TOOLS } from '#schemas/catalog/tools';

/** A call as a `PreToolUse` hook receives it. */
export interface ToolCall {
  readonly tool_name: string;
  readonly tool_input: Readonly<Record<string, unknown>>;
}

/** The command, path, URL or name that a call is about; empty when it has none. */
export function subjectOf({ tool_name, tool_input }: ToolCall): string {
  const key = TOOLS.get(tool_name)?.subject;
  const value = key && tool_input[key];
  return typeof value === 'string' ? value : '';
}

/**
 * Reads `Bash(git push -f)`, `Read(.env)` or `mcp__a__b`. The parentheses may also hold the whole input as a JSON
 * object. Undefined for text of any other form.
 */
export function parseCall(text: string): ToolCall | undefined {
  const [, name, content] = /^([\w-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  if (!name) return undefined;
  const tool_name = LEGACY_TOOL_NAMES.get(name) ?? name;
  if (!content) return { tool_name, tool_input: {} };
  const tool = TOOLS.get(tool_name);
  const key = tool?.subject ?? tool?.parameters?.[0];
  const tool_input = jsonObject(content) ?? (key === undefined ? undefined : { [key]: content });
  return tool_input && { tool_name, tool_input };
}

function jsonObject(text: string): Record<string, unknown> | undefined {
  try {
    return text.startsWith('{') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
