import { ruleUses, type RuleUse } from '../../documents/rule-uses';
import { eventOf } from '../../documents/hook-sites';
import { factsAt, isString, type Site, type StringSite } from '../../shape/site';
import { sourceSpan } from '../../syntax/strings';
import { slice, touches } from '../../text/span';
import { paragraphs } from '../phrases';
import { choicesOf } from '../vocabulary/fields';
import { describeMatcher, matcherTerms } from '../vocabulary/hooks';
import { MATCHER_NAME, mcpToolTerms } from '../vocabulary/mcp';
import { NAMES } from '../vocabulary/subjects';
import { usageAt } from '../vocabulary/substitutions';
import { configurationOf, type Point } from '../vocabulary/term';
import { toolHelp } from '../vocabulary/tools';
import { explainRule } from './explain-rule';
import { explainField } from './field';
import { SUBSTITUTION, substitutionHover, termHover, titled, matchAt, type Hover, type Word } from './words';

/** Explains a value, or the part of it under the pointer. Free text is left alone. */
export function valueHover(point: Point, site: Site): Hover | undefined {
  const { document } = point;
  const { node } = site;
  if (node.kind === 'object' || node.kind === 'array' || node.kind === 'null') return undefined;
  const whole = { text: String(node.value), span: node.span };
  const own =
    (isString(site) ? stringHover(point, site) : undefined) ?? termHover(whole, choicesOf(site.declared, site));
  const markdown = own || isString(site) ? undefined : explainField(document, site);
  return markdown ? { span: node.span, markdown } : own;
}

function stringHover(point: Point, site: StringSite): Hover | undefined {
  const { document, offset } = point;
  const word = (pattern: RegExp) =>
    matchAt(site.node.value, pattern, offset, (part) => sourceSpan(document.text, site.node, part));
  const usage = usageAt(document, site);
  const substitution = usage && substitutionHover(point, word(SUBSTITUTION), usage);
  if (substitution) return substitution;
  const rule = ruleUses(document).find((use) => use.site === site && touches(use.spanOf(), offset));
  if (rule) return ruleHover(point, rule);
  const { subject } = factsAt(site);
  if (subject === 'hook-matcher') return matcherHover(point, site, word(MATCHER_NAME));
  const terms = subject && NAMES[subject];
  return terms && termHover(word(subject === 'skill' ? /[^\s,]+/g : /.+/g), terms(point));
}

function ruleHover(point: Point, use: RuleUse): Hover {
  const name = slice(use.text, use.parsed.toolSpan);
  const meaning = explainRule(configurationOf(point), use);
  const tool =
    toolHelp(name) ??
    mcpToolTerms(point, ['', '__*'])
      .find((term) => term.name === name)
      ?.help?.();
  return { span: use.spanOf(), markdown: paragraphs(meaning, tool && '---', tool && titled(name, tool)) };
}

function matcherHover(point: Point, site: StringSite, word: Word | undefined): Hover | undefined {
  const event = eventOf(site);
  if (!event) return undefined;
  const tool = word && event.matcher.kind === 'tool' ? toolHelp(word.text) : undefined;
  const known = word && tool ? { span: word.span, markdown: titled(word.text, tool) } : undefined;
  const markdown = `This matcher is ${describeMatcher(event)}.`;
  return known ?? termHover(word, matcherTerms(point, event)) ?? { span: site.node.span, markdown };
}
