// Why a change cannot be made, each as a sentence of Markdown.
import type { ConfigDocument } from '../../documents/document';
import type { Configuration } from '../../effective/configuration';
import { OWNERS, type Entry } from '../../effective/entry';
import type { Written } from '../../effective/written';
import { keyPath, writtenAt, type Site } from '../../shape/site';
import { valueOf } from '../../syntax/tree';
import { code } from '../../text/wording';
import { shortPath } from '../phrases';
import type { Arrival } from './change';
import { isRecord } from './text-changes';

export const documentIn = ({ settings }: Configuration, file: string) =>
  settings.files.find((each) => each.file === file);

/** The tree of a file that does not parse is only a guess, and no ground for an edit. */
export function obstacleIn(configuration: Configuration, document: ConfigDocument): string | undefined {
  const fault = document.refusal ?? document.syntax.faults[0];
  return fault && `Mend ${code(shortPath(configuration, document.file))} first: ${fault.cause}.`;
}

/** Whether the value would do nothing in its new file. */
export function rejectionOf(arrival: Arrival, outcome: Configuration): string | undefined {
  const document = documentIn(outcome, arrival.file);
  const owner = OWNERS[arrival.scope];
  if (!document) return `Claude Code does not read ${owner} settings here.`;
  if (document.dropped) return `Claude Code would ignore all of ${owner} settings: ${document.dropped.cause}.`;
  const lost = arrived(arrival, outcome, outcome.settings.only((file) => file === document).entries).find(
    ({ status }) => status === 'invalid' || status === 'disabled',
  );
  return lost && `${code(lost.path.join('.'))} would do nothing in ${owner} settings: ${lost.reason}.`;
}

/** Whether the file would lose more than this value, as when another key depends on it. */
export function harmTo({ document, file, scope, site }: Written, outcome: Configuration): string | undefined {
  const after = documentIn(outcome, file);
  if (!after || document.dropped || after.losses.length <= document.losses.length) return undefined;
  const name = code(keyPath(site).join('.'));
  return after.dropped
    ? `Without ${name}, Claude Code would ignore all of ${OWNERS[scope]} settings: ${after.dropped.cause}.`
    : `The values beside ${name} do not work without it. Take them together.`;
}

/** Those of the entries that stand for the value in its new file. */
export function arrived<Each extends Entry & Written>(
  { file, path, value }: Arrival,
  outcome: Configuration,
  entries: readonly Each[],
): Each[] {
  const sites = new Set(sitesOf(writtenAt(documentIn(outcome, file)?.root, ...path), value));
  return entries.filter(({ site }) => sites.has(site));
}

function sitesOf(site: Site | undefined, value: unknown): Site[] {
  if (!site) return [];
  if (isRecord(value))
    return [site, ...Object.entries(value).flatMap(([key, each]) => sitesOf(writtenAt(site, key), each))];
  if (!Array.isArray(value)) return [site];
  const items = new Set(value.map((item) => JSON.stringify(item)));
  return [site, ...site.children.filter(({ node }) => items.has(JSON.stringify(valueOf(node))))];
}
