import { TOOLS } from '#schemas/catalog/tools';
import { parseMcpName, parseParameter } from '../../syntax/permission-rule';
import type { ToolCall } from '../call';
import { matchesWildcard, parseWildcard, type Wildcard } from './wildcard';

/** The tool name of a rule as a pattern: `mcp__server` stands for all the tools of that server. */
export function parseToolPattern(name: string): Wildcard {
  const mcp = parseMcpName(name);
  return parseWildcard(mcp && mcp.tool === undefined && !name.includes('*') ? `${name}__*` : name);
}

/** Whether the content of a deny or ask rule names a parameter of the call and its value, as `model:opus` does. */
export function matchesParameter(content: string, { tool_name, tool_input }: ToolCall): boolean {
  const parameter = parseParameter(content);
  if (!parameter || parameter.name === TOOLS.get(tool_name)?.subject) return false;
  const given = Object.hasOwn(tool_input, parameter.name) ? tool_input[parameter.name] : undefined;
  const isScalar = typeof given === 'string' || typeof given === 'number' || typeof given === 'boolean';
  return isScalar && matchesWildcard(parseWildcard(parameter.value), String(given).trim());
}

export const skillName = (written: string): string => written.trim().replace(/^\//, '');

/** `name *` and `name:*` are raw prefixes, which `name-docs` has too. Any other star is just a character. */
export function matchesSkill(content: string, skill: string): boolean {
  const name = skillName(content);
  return /[ :]\*$/.test(name) ? skill.startsWith(name.slice(0, -2)) : skill === name;
}
