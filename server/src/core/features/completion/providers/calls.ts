import { TOOLS, type Specifier } from '#schemas/catalog/tools';
import { span } from '../../../text/span';
import { mcpToolTerms } from '../../vocabulary/mcp';
import { agentTerms, skillTerms } from '../../vocabulary/names';
import type { Point, Term } from '../../vocabulary/term';
import { toolTerms } from '../../vocabulary/tools';
import { stop } from '../marks';
import { part, wordAt, type Suggestion, type Typed } from '../suggestion';
import { pathSuggestions } from './paths';
import type { Provider } from './provider';
import { scriptTerms } from './scripts';

/** A call looks like a rule, but holds a real command, path or URL where a rule holds a pattern. */
export const calls: Provider = (point, slot) => {
  const { text, cursor } = slot;
  const open = text.slice(0, cursor).indexOf('(');
  if (open < 0) return toolSuggestions(point, slot);
  const specifier = TOOLS.get(text.slice(0, open))?.specifier;
  const ending = text.endsWith(')') ? '' : ')';
  const content = span(open + 1, ending ? text.length : text.length - 1);
  if (!specifier || cursor > content.end) return [];
  if (specifier === 'path') {
    return pathSuggestions(point, slot, { from: content.start, base: point.document.place.root, ending });
  }
  return SUBJECTS[specifier](point).map((term) => part(term, content, term.name + ending));
};

const SUBJECTS: Readonly<Record<Exclude<Specifier, 'path'>, (point: Point) => Term[]>> = {
  command: ({ workspace, document }) =>
    scriptTerms(workspace.host, document.place.root).filter(({ name }) => !name.includes('*')),
  domain: () => [],
  agent: agentTerms,
  skill: skillTerms,
};

function toolSuggestions(point: Point, typed: Typed): Suggestion[] {
  const name = span(0, wordAt(typed, /[\s(]/).end);
  const hasContent = typed.text[name.end] === '(';
  const builtIn = toolTerms().map((term) => {
    const specifier = hasContent ? undefined : TOOLS.get(term.name)?.specifier;
    if (!specifier) return part(term, name);
    const isUrl = specifier === 'domain';
    return part(
      { ...term, name: `${term.name}(…)` },
      name,
      `${term.name}(${isUrl ? 'https://' : ''}${stop()})`,
      !isUrl,
    );
  });
  return [...builtIn, ...mcpToolTerms(point, []).map((term) => part(term, name))];
}
