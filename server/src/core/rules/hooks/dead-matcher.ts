import { MODEL_ALIASES } from '#schemas/catalog/models';
import { RETIRED_TOOLS } from '#schemas/catalog/tools';
import type { MatcherTarget } from '#schemas/catalog/events';
import type { ConfigDocument } from '../../documents/document';
import { excerpt } from '../../documents/excerpt';
import type { StringSite } from '../../shape/site';
import { parseMatcher } from '../../syntax/hook-matcher';
import { parseMcpName, type ListItem } from '../../syntax/permission-rule';
import { nearest } from '../../text/nearest';
import { Patience } from '../../text/patience';
import { code, listed } from '../../text/wording';
import { settings } from '../examples';
import { removal } from '../fixes';
import { withCure, type Flaw } from '../flaw';
import { isToolName, toolMeant } from '../permissions/tool-names';
import type { Finding, Rule } from '../rule';
import { eventOf } from '../../documents/hook-sites';
import { deadRegex } from './dead-regex';

const example = (matcher: string) =>
  settings({ hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command: 'make guard' }] }] } });

export const deadMatcher: Rule = {
  code: 'dead-matcher',
  severity: 'warning',
  explanation:
    "A hook's matcher, or a part of it, can never match. Plain names with `|` or `,` between them are compared whole and case counts; anything else is a regular expression. It sees only a name, such as the tool's: a permission rule goes in the handler's `if`.",
  wrong: example('bash'),
  right: example('Bash'),
  subjects: ['hook-matcher'],
  *check(document, { host }) {
    const patience = new Patience(host);
    for (const site of document.strings('hook-matcher')) {
      const event = eventOf(site);
      if (!event) continue;
      const target = event.matcher;
      const matcher = parseMatcher(site.node.value, event);
      if (matcher.kind === 'all' || target.kind === 'file-names') continue;
      const regex = matcher.kind === 'regex' ? matcher.regex : undefined;
      if (target.kind === 'nothing') yield* ignoredMatcher(document, site, event.name);
      else if (matcher.kind === 'names') yield* deadNames(document, site, matcher.names, target);
      else if (!patience.isSpent) yield* deadRegex(document, site, regex, target, patience);
    }
  },
};

function* ignoredMatcher(document: ConfigDocument, site: StringSite, event: string): Iterable<Finding> {
  // Its author asked for what happens anyway.
  if (site.node.value === '.*') return;
  yield {
    span: site.node.span,
    message: `${code(event)} takes no matcher, so Claude Code ignores this one and always runs the hooks.`,
    tag: 'unnecessary',
    fixes: () => [removal(document, site, 'Remove the matcher')],
  };
}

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
