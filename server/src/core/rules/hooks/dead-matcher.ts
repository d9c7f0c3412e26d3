import { MODEL_ALIASES } from '#schemas/catalog/models';
import { LEGACY_TOOL_NAMES, RETIRED_TOOLS, TOOLS } from '#schemas/catalog/tools';
import type { MatcherTarget } from '#schemas/catalog/events';
import type { ConfigDocument } from '../../documents/document';
import { excerpt } from '../../documents/excerpt';
import { writtenAt, type StringSite } from '../../shape/site';
import { parseMatcher } from '../../syntax/hook-matcher';
import { parseMcpName, parseRule, type ListItem } from '../../syntax/permission-rule';
import { replaceString } from '../../syntax/strings';
import { valueOf } from '../../syntax/tree';
import { nearest } from '../../text/nearest';
import { Patience } from '../../text/patience';
import { code, listed } from '../../text/wording';
import { settings } from '../examples';
import { changeTo, removal, rewrite } from '../fixes';
import { withCure, type Flaw } from '../flaw';
import { isToolName, toolMeant } from '../permissions/tool-names';
import type { Finding, Fix, Rule } from '../rule';
import { eventOf } from '../../documents/hook-sites';

const example = (matcher: string) =>
  settings({ hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command: 'make guard' }] }] } });

export const deadMatcher: Rule = {
  code: 'dead-matcher',
  severity: 'warning',
  explanation:
    "A hook's matcher, or a part of it, can never match. Plain names with `|` or `,` between them are compared whole and case counts; anything else is a regular expression. It sees only a name, such as the tool's: a permission rule goes in the handler's `if`.",
  wrong: example('bash'),
  right: example('Bash'),
  *check(document, { host }) {
    const patience = new Patience(host);
    for (const site of document.strings('hook-matcher')) {
      const event = eventOf(site);
      const matcher = event && parseMatcher(site.node.value, event);
      if (!event || !matcher || matcher.kind === 'all' || event.matcher.kind === 'file-names') continue;
      if (event.matcher.kind === 'nothing') {
        if (site.node.value === '.*') continue;
        const message = `${code(event.name)} takes no matcher, so Claude Code ignores this one and always runs the hooks.`;
        yield {
          span: site.node.span,
          message,
          tag: 'unnecessary',
          fixes: () => [removal(document, site, 'Remove the matcher')],
        };
      } else if (matcher.kind === 'names') yield* deadNames(document, site, matcher.names, event.matcher);
      else if (!patience.isSpent)
        yield* deadPattern(
          document,
          site,
          matcher.kind === 'regex' ? matcher.regex : undefined,
          event.matcher,
          patience,
        );
    }
  },
};

interface DeadName extends Flaw {
  /** It does no harm beside a name that works. */
  readonly isLeftover?: boolean;
}

function* deadNames(
  document: ConfigDocument,
  site: StringSite,
  names: readonly ListItem[],
  target: MatcherTarget,
): Iterable<Finding> {
  if (names.length === 0)
    yield {
      span: site.node.span,
      message: 'These hooks never run: the matcher names nothing. Remove it to match everything.',
    };
  const dead = names.flatMap((name) => {
    const flaw = flawInName(name.text, target);
    return flaw ? [{ name, ...flaw }] : [];
  });
  const someWork = dead.length < names.length;
  for (const { name, cause, meant, isLeftover } of dead) {
    const cure = names.some(({ text }) => text === meant) ? undefined : meant;
    const { span, edit } = excerpt(document, site, name.span);
    yield {
      span,
      severity: someWork && isLeftover ? 'hint' : 'warning',
      ...withCure(`${someWork ? 'This part never matches' : 'These hooks never run'}: ${cause}`, cure, edit),
    };
  }
}

function flawInName(name: string, target: MatcherTarget): DeadName | undefined {
  if (name.includes(' ') && target.kind !== 'agent' && target.kind !== 'mcp-server') {
    return { cause: 'a space does not separate names', meant: name.split(/ +/).join('|') };
  }
  if (target.kind === 'model' && Object.hasOwn(MODEL_ALIASES, name))
    return { cause: "it is compared with the model's full id", meant: `.*${name}.*` };
  if (target.kind === 'field') {
    const values = Object.keys(target.values);
    const meant = nearest(name, values) ?? values.find((value) => value.startsWith(`${name}_`));
    if (values.includes(name) || (!target.closed && !meant && !isToolName(name))) return undefined;
    return { cause: `this event's ${code(target.field)} is ${listed(values.map(code), 'or')}`, meant };
  }
  if (target.kind !== 'tool') return undefined;
  const mcp = parseMcpName(name);
  if (mcp && !mcp.tool) return { cause: "a plain name must be a tool's whole name", meant: `mcp__${mcp.server}__.*` };
  if (isToolName(name)) return undefined;
  const isLeftover = RETIRED_TOOLS.has(name);
  return {
    cause: isLeftover ? `${code(name)} is gone` : `no tool is named ${code(name)}`,
    meant: toolMeant(name),
    isLeftover,
  };
}

function* deadPattern(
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

/** The tools of servers can have any lower-case name, so a pattern is dead only if each branch asks for something else. */
const mayMatchMcpTool = (pattern: string) =>
  /mcp|__/.test(pattern) ||
  pattern
    .split('|')
    .some(
      (branch) => !/^\^|[ :/=;]|\\\.|^[A-Z]/.test(branch) && !TOOLS.has(toolMeant(branch.replaceAll(/\W/g, '')) ?? ''),
    );

function moveToCondition(document: ConfigDocument, { node, parent: group }: StringSite, tool: string): Fix | undefined {
  const handlers = writtenAt(group, 'hooks')?.children;
  if (!group || !handlers || node.value.includes(')|') || handlers.some((handler) => writtenAt(handler, 'if')))
    return undefined;
  const hooks = handlers.map((handler) => ({ ...Object(valueOf(handler.node)), if: node.value }));
  return rewrite(document, group, 'Move the rule to `if`', { ...Object(valueOf(group.node)), matcher: tool, hooks });
}
