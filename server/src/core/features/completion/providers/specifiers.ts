import type { Specifier } from '#schemas/catalog/tools';
import type { RuleUse } from '../../../documents/rule-uses';
import { splitAnchor } from '../../../permissions/matchers/path';
import { slice, span, type Span } from '../../../text/span';
import { code } from '../../../text/wording';
import { anchorsFor } from '../../vocabulary/anchors';
import { agentTerms, skillTerms } from '../../vocabulary/names';
import { configurationOf, type Point, type Term } from '../../vocabulary/term';
import { stop } from '../marks';
import { part, wordAt, type Suggestion, type Typed } from '../suggestion';
import { GLOB_CHARACTERS, pathSuggestions, segmentAt } from './paths';
import { scriptTerms } from './scripts';

/** What stands between the parentheses of the rule at the cursor. */
interface Content {
  readonly rule: RuleUse;
  readonly span: Span;
  /** The parenthesis that the rule still lacks, if it does. */
  readonly ending: string;
}

type ContentProvider = (point: Point, typed: Typed, content: Content) => Suggestion[];

const command: ContentProvider = (point, typed, content) => {
  const { cwd } = configurationOf(point);
  const word = wordAt(typed, /\s/, content.span.start);
  if (/^(?:\.{1,2}|~)\//.test(typed.text.slice(word.start, typed.cursor))) {
    return pathSuggestions(point, typed, { from: word.start, base: cwd, ending: content.ending });
  }
  return scriptTerms(point.workspace.host, cwd).map((term) => part(term, content.span, term.name + content.ending));
};

const ANCHORS = { '/': 'source', '~/': 'home', '//': 'root' } as const;

const path: ContentProvider = (point, typed, { rule, span: content, ending }) => {
  const anchors = anchorsFor(configurationOf(point), rule);
  const written = typed.text.slice(content.start, typed.cursor);
  const [anchor, pattern] = splitAnchor(written);
  const from = typed.cursor - pattern.replace(/^\//, '').length;
  const entries = pathSuggestions(point, typed, { from, base: anchors[anchor], special: GLOB_CHARACTERS, ending });
  if (written.includes('/')) {
    const all: Term = { name: '**', kind: 'value', detail: 'everything in this folder' };
    return written.includes('*') ? [] : [part(all, segmentAt(typed, from), `**${ending}`), ...entries];
  }
  const starts = Object.entries(ANCHORS).map(([name, start]) => {
    const term: Term = {
      name,
      kind: 'folder',
      detail: anchors[start],
      help: () => `Starts at ${code(anchors[start])}.`,
    };
    return part(term, span(content.start, typed.cursor), name, true);
  });
  return [...entries, ...starts];
};

const domain: ContentProvider = (_, typed, { span: content, ending }) => {
  const term: Term = { name: 'domain:', kind: 'value', help: () => 'A host, or `*.host` for all below it.' };
  return slice(typed.text, content).includes(':') ? [] : [part(term, content, term.name + stop() + ending)];
};

const oneOf =
  (terms: (point: Point) => Term[]): ContentProvider =>
  (point, typed, { span: content, ending }) =>
    terms(point).map((term) => part(term, wordAt(typed, /[\s,)]/, content.start), term.name + ending));

export const SPECIFIERS: Readonly<Record<Specifier, ContentProvider>> = {
  command,
  path,
  domain,
  agent: oneOf(agentTerms),
  skill: oneOf(skillTerms),
};
