import { hookOutput, specificFields } from '#schemas/hook-output';
import { describeFault } from '../../documents/losses';
import { shapeOf } from '../../shape/shape';
import { descendants, factsAt, keptValue, siteTree, writtenAt, type Site } from '../../shape/site';
import { validate } from '../../shape/validate';
import { readJson } from '../../syntax/json';
import { PastLimit } from '../../syntax/tree';
import { nearest } from '../../text/nearest';
import { code } from '../../text/wording';

/** What a hook printed, as Claude Code reads it. `notes` are about the parts that decide nothing. */
export type Output = { readonly notes: readonly string[] } & (
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'json'; readonly root: Site }
  /** `cause` is a clause. */
  | { readonly kind: 'invalid'; readonly cause: string }
);

const SPECIFIC = 'hookSpecificOutput';

const STRAY_JSON =
  'The JSON in the output is not read, because there is other text around it. Print nothing else, and send messages to stderr.';

export function readOutput(event: string, stdout: string): Output {
  const text = stdout.trim();
  if (!text.startsWith('{') || !text.endsWith('}')) {
    return {
      kind: 'text',
      text,
      notes: /\{\s*"(?:hookSpecificOutput|decision|continue)"/.test(text) ? [STRAY_JSON] : [],
    };
  }
  try {
    return readObject(event, text);
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return { kind: 'invalid', cause: error.message, notes: [] };
  }
}

function readObject(event: string, text: string): Output {
  const syntax = readJson(text);
  if (!syntax.root || syntax.faults.length > 0) {
    return { kind: 'invalid', cause: `it is not valid JSON: ${syntax.faults[0]?.cause}`, notes: [] };
  }
  const root = siteTree(syntax.root, shapeOf(hookOutput(event)));
  const sites = descendants(root);
  const strays = sites.filter(({ discard }) => discard === 'unknown').map((site) => strayKey(event, site));
  const [fault] = validate(root);
  if (writtenAt(root, SPECIFIC) && !specificFields(event)) {
    return { kind: 'invalid', cause: `${event} takes no ${code(SPECIFIC)}`, notes: [] };
  }
  if (fault) return { kind: 'invalid', cause: describeFault(fault).cause, notes: strays };
  return { kind: 'json', root, notes: [...strays, ...sites.flatMap(effectOf)] };
}

function strayKey(event: string, { key, parent }: Site): string {
  const name = key?.value ?? '';
  const isTop = !parent?.parent;
  if (isTop && Object.hasOwn(specificFields(event) ?? {}, name)) {
    return `${code(name)} must be inside ${code(SPECIFIC)}, beside ${code(`"hookEventName": "${event}"`)}. Where it is, it is ignored.`;
  }
  if (!isTop && Object.hasOwn(hookOutput(event).shape, name)) {
    return `${code(name)} belongs at the top, outside ${code(SPECIFIC)}. Where it is, it is ignored.`;
  }
  const meant = nearest(name, parent?.shape?.kind === 'object' ? parent.shape.keys : []);
  return `${code(name)} means nothing for ${event}, and is ignored.${meant ? ` Did you mean ${code(meant)}?` : ''}`;
}

function effectOf(site: Site): string | [] {
  const { help } = factsAt(site);
  return help && site.key && keptValue(site) !== false ? `${code(site.key.value)}: ${help}` : [];
}
