import type { Subject } from '#schemas/facts';
import { stringsIn } from '../../../shape/site';
import { span } from '../../../text/span';
import { NAMES } from '../../vocabulary/subjects';
import type { Point, Term } from '../../vocabulary/term';
import { part, wordAt } from '../suggestion';
import { calls } from './calls';
import { matcher } from './matchers';
import { componentPath, directory, pathGlobs } from './paths';
import type { Provider } from './provider';
import { rules } from './rules';
import { shellCommand } from './substitutions';

const PROVIDERS: Readonly<Partial<Record<Subject, Provider>>> = {
  'permission-rule': rules,
  'granted-rules': rules,
  'withheld-rules': rules,
  'agent-tools': rules,
  'hook-condition': rules,
  'tool-call': calls,
  'hook-matcher': matcher,
  'shell-command': shellCommand,
  directory,
  'path-globs': pathGlobs,
  'component-path': componentPath,
};

export function providerOf(subject: Subject | undefined): Provider | undefined {
  const terms = subject && NAMES[subject];
  return terms ? names(terms, subject === 'skill') : subject && PROVIDERS[subject];
}

/** Offers the names that the list at the cursor does not hold yet. */
const names =
  (terms: (point: Point) => Term[], hasCommas: boolean): Provider =>
  (point, slot) => {
    const { site, text } = slot;
    const siblings = site.key ? [] : stringsIn(site.parent).map(({ node }) => node.value);
    const name = hasCommas ? wordAt(slot, /[\s,]/) : span(0, text.length);
    const taken = new Set([...siblings, ...(text.slice(0, name.start) + text.slice(name.end)).split(/[\s,]/)]);
    return terms(point).flatMap((term) => (taken.has(term.name) ? [] : part(term, name)));
  };
