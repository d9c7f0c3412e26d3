import type { Specifier } from '#schemas/catalog/tools';
import { ruleUses, type RuleUse } from '../../../documents/rule-uses';
import { parseRule } from '../../../syntax/permission-rule';
import { span, type Span } from '../../../text/span';
import { mcpToolTerms } from '../../vocabulary/mcp';
import type { Point } from '../../vocabulary/term';
import { specifierIn, toolTerms } from '../../vocabulary/tools';
import { CURSOR, stop } from '../marks';
import type { Slot } from '../slot';
import { part, wordAt, type Suggestion } from '../suggestion';
import type { Provider } from './provider';
import { SPECIFIERS } from './specifiers';

/** Serves every string that holds rules, whether one or a list of them. */
export const rules: Provider = (point, slot) => {
  const uses = ruleUses(slot.patched);
  const use = uses.find(({ site, text }) => site === slot.site && text.includes(CURSOR));
  if (!use) return [];
  const [before = '', after = ''] = use.text.split(CURSOR);
  const start = slot.cursor - before.length;
  const open = before.indexOf('(');
  if (open < 0) {
    const name = span(start, wordAt(slot, /[\s(,]/).end);
    const taken = new Set(uses.filter((other) => isBeside(use, other)).map(({ text }) => text));
    return /\s/.test(before) ? [] : toolSuggestions(point, slot, use, name).filter((each) => !taken.has(each.name));
  }
  const specifier = specifierIn(use, parseRule(before.slice(0, open), use.behavior).tool);
  const isClosed = after.endsWith(')');
  if (!specifier || (before.includes(')') && !isClosed)) return [];
  const end = isClosed ? slot.cursor + after.length - 1 : wordAt(slot, /[\s,]/).end;
  return SPECIFIERS[specifier](point, slot, {
    rule: use,
    span: span(start + open + 1, end),
    ending: isClosed ? '' : ')',
  });
};

const isBeside = ({ site }: RuleUse, other: RuleUse) =>
  other.site === site || (!site.key && other.site.parent === site.parent);

const CONTENTS: Readonly<Record<Specifier, string>> = {
  command: 'command',
  path: 'path',
  domain: 'domain:host',
  agent: 'agent',
  skill: 'skill',
};

function toolSuggestions(point: Point, slot: Slot, use: RuleUse, name: Span): Suggestion[] {
  const hasContent = slot.text[name.end] === '(';

  const builtIn = toolTerms().flatMap((term) => {
    const specifier = hasContent ? undefined : specifierIn(use, term.name);
    if (!specifier) return [part(term, name)];
    const text = `${term.name}(${specifier === 'domain' ? 'domain:' : ''}${stop()})`;
    const narrowed = { ...term, name: `${term.name}(…)`, detail: CONTENTS[specifier] };
    const forms = [part({ ...term, detail: 'every call' }, name), part(narrowed, name, text, specifier !== 'domain')];
    // A rule on its own is mostly a narrow one; a list mostly names whole tools.
    return use.standsAlone ? forms.toReversed() : forms;
  });
  // A hook's `if` must name the very tool.
  const mcp = mcpToolTerms(point, use.subject === 'hook-condition' ? [] : ['', '__*']);
  return [...builtIn, ...mcp.map((term) => part(term, name))];
}
