import { behaviorOf } from './losses';
import type { StringSite } from '../shape/site';
import { parseRule, splitRules, type Behavior, type ParsedRule } from '../syntax/permission-rule';
import { editString, sourceSpan } from '../syntax/strings';
import { span, type Span, type TextEdit } from '../text/span';
import type { ConfigDocument } from './document';

const LISTS = [
  { subject: 'granted-rules', behavior: 'allow' },
  { subject: 'withheld-rules', behavior: 'deny' },
  { subject: 'agent-tools', behavior: 'allow' },
] as const;

export const RULE_SUBJECTS = ['permission-rule', 'hook-condition', ...LISTS.map(({ subject }) => subject)] as const;
export type RuleSubject = (typeof RULE_SUBJECTS)[number];

/** One `Tool` or `Tool(content)`, wherever it is written: in settings, in a list in frontmatter or in a hook's `if`. */
export class RuleUse {
  readonly parsed: ParsedRule;

  constructor(
    readonly document: ConfigDocument,
    readonly site: StringSite,
    readonly subject: RuleSubject,
    /** A hook's `if` is read as a deny rule is. */
    readonly behavior: Behavior,
    readonly text: string = site.node.value,
    /** Where `text` starts in the site's string. */
    readonly start = 0,
  ) {
    this.parsed = parseRule(text, behavior);
  }

  /** Whether it is all of its string, as opposed to an item of a list in frontmatter. */
  get standsAlone(): boolean {
    return this.subject === 'permission-rule' || this.subject === 'hook-condition';
  }

  /** Where a part of `text`, or all of it, stands in the file. */
  spanOf(part?: Span): Span {
    return this.text === ''
      ? this.site.node.span
      : sourceSpan(this.document.text, this.site.node, this.#inString(part));
  }

  edit(replacement: string, part?: Span): TextEdit {
    return editString(this.document.text, this.site.node, this.#inString(part), replacement);
  }

  #inString({ start, end }: Span = span(0, this.text.length)): Span {
    return span(this.start + start, this.start + end);
  }
}

export const ruleUses = (document: ConfigDocument): readonly RuleUse[] =>
  document.hasAny(RULE_SUBJECTS) ? document.derive(findUses) : [];

function findUses(document: ConfigDocument): RuleUse[] {
  const uses = document
    .strings('permission-rule')
    .map((site) => new RuleUse(document, site, 'permission-rule', behaviorOf(site)));
  for (const site of document.strings('hook-condition')) {
    if (site.node.value !== '') uses.push(new RuleUse(document, site, 'hook-condition', 'deny'));
  }
  for (const { subject, behavior } of LISTS) {
    for (const site of document.strings(subject)) {
      for (const item of splitRules(site.node.value)) {
        uses.push(new RuleUse(document, site, subject, behavior, item.text, item.span.start));
      }
    }
  }
  return uses;
}
