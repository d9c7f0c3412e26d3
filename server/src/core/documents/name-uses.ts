import type { MatcherTarget } from '#schemas/catalog/events';
import { TOOLS } from '#schemas/catalog/tools';
import type { StringSite } from '../shape/site';
import { parseMatcher } from '../syntax/hook-matcher';
import { listItems, MCP_PREFIX, parseParameter, splitRules, type ListItem } from '../syntax/permission-rule';
import { span } from '../text/span';
import type { ConfigDocument } from './document';
import { excerpt, type Excerpt } from './excerpt';
import { eventOf } from './hook-sites';
import { RULE_SUBJECTS, ruleUses, type RuleUse } from './rule-uses';

const NAME_KINDS = ['agent', 'skill', 'output-style', 'mcp-server'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

/** A place where a file names an agent, a skill, an output style or an MCP server. */
export interface NameUse extends Excerpt {
  readonly kind: NameKind;
  readonly name: string;
  /** As a value or a key, inside a rule such as `Agent(x)`, or in a hook's matcher. */
  readonly via: 'value' | 'rule' | 'matcher';
  /** It stands in `mcp__<name>`, where a server goes by `mcpServerSegment` of its name. */
  readonly inToolName: boolean;
}

type Named = Pick<NameUse, 'kind' | 'inToolName'> & ListItem;

const NAMING_SUBJECTS = [...NAME_KINDS, ...RULE_SUBJECTS, 'hook-matcher'] as const;

export function nameUses(document: ConfigDocument): NameUse[] {
  if (!document.hasAny(NAMING_SUBJECTS)) return [];
  const uses = (via: NameUse['via'], site: StringSite, found: readonly Named[], offset = 0) =>
    found.map(({ text, span: { start, end }, ...rest }) => ({
      ...rest,
      ...excerpt(document, site, span(offset + start, offset + end)),
      name: text,
      via,
    }));
  return [
    ...NAME_KINDS.flatMap((kind) =>
      document.strings(kind).flatMap((site) => uses('value', site, inValue(kind, site, document))),
    ),
    ...ruleUses(document)
      .filter(mayName)
      .flatMap((use) => uses('rule', use.site, inRule(use), use.start)),
    ...document.strings('hook-matcher').flatMap((site) => uses('matcher', site, inMatcher(site))),
  ];
}

const named = (kind: NameKind, items: readonly ListItem[], inToolName = false): Named[] =>
  items.map((item) => ({ ...item, kind, inToolName }));

function inValue(kind: NameKind, { node: { value } }: StringSite, { place }: ConfigDocument): Named[] {
  return named(kind, kind === 'skill' && place.kind === 'agent' ? splitRules(value) : listItems(value, /.+/gs));
}

const SERVER_IN_TOOL_NAME = new RegExp(String.raw`(?<=(?<!\w)${MCP_PREFIX})[\w-]+?(?=__|[|,)$]|$)`, 'g');
const serversIn = (text: string) => named('mcp-server', listItems(text, SERVER_IN_TOOL_NAME), true);

/** Most rules name nothing, and this is the quick way to tell. */
function mayName({ parsed: { tool } }: RuleUse): boolean {
  const specifier = TOOLS.get(tool)?.specifier;
  return specifier === 'agent' || specifier === 'skill' || tool.includes(MCP_PREFIX);
}

function inRule({ text, parsed: { tool, toolSpan, content, contentSpan } }: RuleUse): Named[] {
  const kind = TOOLS.get(tool)?.specifier;
  if (kind !== 'agent' && kind !== 'skill') return serversIn(text.slice(0, toolSpan.end));
  if (!content || !contentSpan || TOOLS.get(tool)?.parameters?.includes(parseParameter(content)?.name ?? '')) return [];
  const inside = text.slice(0, contentSpan.end).replace(/^[^(]*\(/, (head) => ' '.repeat(head.length));
  // A skill's name may follow a slash, and precede its arguments.
  const items = kind === 'skill' ? listItems(inside, /(?<=^ *\/?)[^\s/]\S*/g) : listItems(inside, /[^,]+/g);
  return named(
    kind,
    items.filter((item) => !item.text.includes('*')),
  );
}

const isNameKind = (kind: MatcherTarget['kind']) => kind === 'agent' || kind === 'skill' || kind === 'mcp-server';

function inMatcher(site: StringSite): Named[] {
  const event = eventOf(site);
  if (!event) return [];
  const { kind } = event.matcher;
  if (kind === 'tool') return serversIn(site.node.value);
  const matcher = parseMatcher(site.node.value, event);
  return isNameKind(kind) && matcher.kind === 'names' ? named(kind, matcher.names) : [];
}
