import type { ConfigDocument } from '../../documents/document';
import { costAt } from '../../documents/losses';
import { costOf } from '../../rules/costs';
import { describeShape } from '../../shape/requirement';
import { alternatives, type Shape } from '../../shape/shape';
import { factsAt, type Site } from '../../shape/site';
import { code } from '../../text/wording';
import { paragraphs } from '../phrases';
import { fieldHelp } from '../vocabulary/fields';

/** All that is known of a key; undefined for one that the schema does not describe. */
export function explainField(document: ConfigDocument, site: Site): string | undefined {
  const { key, declared, parent } = site;
  if (!key || !declared) return undefined;
  const facts = declared.facts.help ? declared.facts : factsAt(site);
  if (!facts.help) return undefined;
  const takesAnything = alternatives(declared).some(({ kind }) => kind === 'any');
  const cost = takesAnything
    ? []
    : [`- **If it is invalid:** ${costOf(document, costAt(site, document.root, document.place))}.`];
  return paragraphs(heading(key.value, declared, facts.subject), fieldHelp(key.value, facts, parent, cost));
}

function heading(name: string, shape: Shape, subject: string | undefined): string {
  if (subject === 'hook-event') return `**${code(name)}**: a hook event`;
  return shape.kind === 'any' ? `**${code(name)}**` : `**${code(name)}**: ${describeShape(shape)}`;
}
