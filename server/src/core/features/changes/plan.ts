import { behaviorOf } from '../../documents/losses';
import { configurationAt, type Configuration } from '../../effective/configuration';
import { OWNERS } from '../../effective/entry';
import type { Written } from '../../effective/written';
import { factsAt, isString, keyPath } from '../../shape/site';
import { valueOf } from '../../syntax/tree';
import { editBetween } from '../../text/span';
import { code } from '../../text/wording';
import { Workspace } from '../../workspace/workspace';
import type { Refusal } from '../refusal';
import type { Arrival, Change, FileEdit, Plan } from './change';
import { destinations, isWritable } from './destinations';
import { documentIn, harmTo, obstacleIn, rejectionOf } from './refusals';
import { respelled } from './rule-paths';
import { NEW_FILE, withoutValue, withValue } from './text-changes';
import { warningsOn } from './warnings';

/** Works out the edits, and tries them on a copy of the workspace to learn what Claude Code would make of them. */
export function planChange(configuration: Configuration, change: Change): Plan | Refusal {
  const source = 'entry' in change ? change.entry : undefined;
  if (source && !isWritable(source.scope)) return { refusal: 'Managed settings are read-only.' };
  const obstacle = source && obstacleIn(configuration, source.document);
  if (obstacle) return { refusal: obstacle };
  if (change.kind === 'remove') return planRemoval(configuration, change.entry);
  const file =
    source?.scope === change.scope
      ? source.file
      : destinations(configuration).find(({ scope }) => scope === change.scope)?.file;
  if (!file) return { refusal: 'In your home folder, the settings of the project are your personal settings.' };
  return planArrival(configuration, { ...contentOf(configuration, change, file), scope: change.scope, file, source });
}

function planRemoval(configuration: Configuration, entry: Written): Plan | Refusal {
  const texts = new Map([[entry.file, withoutValue(entry)]]);
  const refusal = harmTo(entry, outcomeOf(configuration, texts));
  if (refusal) return { refusal };
  const name = nameOf(keyPath(entry.site), placedValue(entry));
  return {
    edits: editsFor(configuration, texts),
    warnings: [],
    summary: `Removed ${name} from ${OWNERS[entry.scope]} settings.`,
  };
}

function planArrival(configuration: Configuration, arrival: Arrival): Plan | Refusal {
  const { path, value, scope, file, source } = arrival;
  const { host } = configuration.workspace;
  const target = documentIn(configuration, file);
  const obstacle = target && obstacleIn(configuration, target);
  if (obstacle) return { refusal: obstacle };
  if (source && source.file !== file && host.realPath(source.file) === host.realPath(file)) {
    return { refusal: 'A link makes the two files one and the same.' };
  }

  const start = source?.file === file ? withoutValue(source) : (target?.text ?? NEW_FILE);
  const insertion = withValue(start, path, value);
  if (!insertion)
    return { refusal: `A value in ${OWNERS[scope]} settings stands where ${code(path.join('.'))} would go.` };
  const name = nameOf(path, value);
  const staysPut = source?.file === file && keyPath(source.site).join() === path.join();
  if (staysPut || (!source && insertion.text === start))
    return { refusal: `${name} is already ${placeFor(arrival, 'in')}.` };

  const texts = new Map([[file, insertion.text]]);
  if (source && source.file !== file) texts.set(source.file, withoutValue(source));
  const outcome = outcomeOf(configuration, texts);
  const refusal = rejectionOf(arrival, outcome) ?? (source && harmTo(source, outcome));
  if (refusal) return { refusal };
  return {
    edits: editsFor(configuration, texts),
    warnings: warningsOn(arrival, { before: configuration, after: outcome, replaced: insertion.replaced }),
    summary: `${source ? 'Moved' : 'Added'} ${name} ${placeFor(arrival, 'to')}.`,
  };
}

function contentOf(
  configuration: Configuration,
  change: Exclude<Change, { kind: 'remove' }>,
  file: string,
): Pick<Arrival, 'path' | 'value'> {
  if (change.kind === 'add-setting') return { path: change.path, value: change.value };
  if (change.kind === 'add-rule') return { path: ['permissions', change.behavior], value: [change.rule] };
  const { entry, scope } = change;
  const { site } = entry;
  if (factsAt(site).subject !== 'permission-rule' || !isString(site))
    return { path: keyPath(site), value: placedValue(entry) };
  const rule = respelled(configuration, site.node.value, behaviorOf(site), entry, { scope, file });
  return { path: ['permissions', change.behavior ?? behaviorOf(site)], value: [rule] };
}

const placedValue = ({ site }: Written): unknown => (site.key ? valueOf(site.node) : [valueOf(site.node)]);

/** An item goes by its text. Any other value goes by its key, which cannot be a secret. */
const nameOf = (path: readonly string[], value: unknown): string =>
  code(Array.isArray(value) && value.length === 1 && typeof value[0] === 'string' ? value[0] : path.join('.'));

function placeFor({ path, value, scope }: Arrival, preposition: string): string {
  const list = nameOf(path, value) === code(path.join('.')) ? '' : `the ${code(path.at(-1) ?? '')} list in `;
  return `${preposition} ${list}${OWNERS[scope]} settings`;
}

function outcomeOf({ workspace, cwd }: Configuration, texts: ReadonlyMap<string, string>): Configuration {
  const copy = new Workspace(workspace.host, cwd);
  for (const [file, text] of texts) copy.setBuffer(file, text);
  return configurationAt(copy, cwd);
}

/** A file that already has the value gets an empty edit, so that it is still saved before the other loses it. */
const editsFor = (configuration: Configuration, texts: ReadonlyMap<string, string>): FileEdit[] =>
  [...texts].map(([file, after]) => {
    const before = documentIn(configuration, file)?.text ?? NEW_FILE;
    return { file, before, edit: editBetween(before, after) };
  });
