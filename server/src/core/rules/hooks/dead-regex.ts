import { LEGACY_TOOL_NAMES, TOOLS } from '#schemas/catalog/tools';
import type { MatcherTarget } from '#schemas/catalog/events';
import type { ConfigDocument } from '../../documents/document';
import { writtenAt, type StringSite } from '../../shape/site';
import { parseRule } from '../../syntax/permission-rule';
import { replaceString } from '../../syntax/strings';
import { valueOf } from '../../syntax/tree';
import { Patience } from '../../text/patience';
import { code, listed } from '../../text/wording';
import { changeTo, rewrite } from '../fixes';
import { toolMeant } from '../permissions/tool-names';
import type { Finding, Fix } from '../rule';

/** For a matcher that Claude Code takes for a regular expression. `regex` is undefined when it is not a valid one. */
export function* deadRegex(
  document: ConfigDocument,
  site: StringSite,
  regex: RegExp | undefined,
  target: MatcherTarget,
  patience: Patience,
): Iterable<Finding> {
  const { span, value } = site.node;
  const never = (cause: string, fix?: () => Fix | undefined): Finding => ({
    span,
    message: `These hooks never run: ${cause}.`,
    fixes: () => [fix?.()],
  });
  const candidates = knownValues(target);
  const matches = regex && patience.withinTimeLimit(() => candidates.some((candidate) => regex.test(candidate)));
  if (matches) return;
  const rule = parseRule(value, 'deny');
  if (target.kind === 'tool' && rule.contentSpan && TOOLS.has(rule.tool)) {
    yield never("a matcher sees only the tool's name. Put the rule in the handler's `if`", () =>
      moveToCondition(document, site, rule.tool),
    );
  } else if (!regex) {
    const meant = value.replaceAll(/(?<!\.)\*+/g, '.*');
    const fix = () =>
      /^[\w*|]+$/.test(value) ? changeTo(meant, replaceString(document.text, site.node, meant)) : undefined;
    yield never('the matcher is not a valid regular expression', fix);
  } else if (matches === undefined) {
    yield {
      span,
      message: 'This regular expression backtracks for so long that it would stall Claude Code. Simplify it.',
    };
  } else if (target.kind === 'field' && target.closed) {
    yield never(`this event's ${code(target.field)} is ${listed(candidates.map(code), 'or')}`);
  } else if (target.kind === 'tool' && !mayMatchMcpTool(value)) {
    yield never("the matcher is tried on the tool's name, and no built-in tool's name matches");
  }
}

function knownValues(target: MatcherTarget): string[] {
  if (target.kind === 'field') return Object.keys(target.values);
  return target.kind === 'tool' ? [...TOOLS.keys(), ...LEGACY_TOOL_NAMES.keys()] : [];
}

/** An anchor, which would meet `mcp__`, a capital, or a character that no tool's name has. */
const NOT_AN_MCP_NAME = /^\^|[ :/=;]|\\\.|^[A-Z]/;

/** The tools of servers can have any lower-case name, so a pattern is dead only if each branch asks for something else. */
const mayMatchMcpTool = (pattern: string) =>
  /mcp|__/.test(pattern) ||
  pattern
    .split('|')
    .some((branch) => !NOT_AN_MCP_NAME.test(branch) && !TOOLS.has(toolMeant(branch.replaceAll(/\W/g, '')) ?? ''));

function moveToCondition(document: ConfigDocument, { node, parent: group }: StringSite, tool: string): Fix | undefined {
  const handlers = writtenAt(group, 'hooks')?.children;
  if (!group || !handlers || node.value.includes(')|') || handlers.some((handler) => writtenAt(handler, 'if')))
    return undefined;
  const hooks = handlers.map((handler) => ({ ...Object(valueOf(handler.node)), if: node.value }));
  return rewrite(document, group, 'Move the rule to `if`', { ...Object(valueOf(group.node)), matcher: tool, hooks });
}
