// What the user must agree to before a change is made, each as a sentence of Markdown.
import { GRANTS, GUARDS, PATHS_FROM_FILE } from '#schemas/catalog/grants';
import type { Configuration } from '../../effective/configuration';
import { isLoaded, OWNERS } from '../../effective/entry';
import { isTracked } from '../../effective/repository';
import { keyPath } from '../../shape/site';
import { parseRule } from '../../syntax/permission-rule';
import { holdsSecret } from '../../text/secrets';
import { code } from '../../text/wording';
import { problemsIn } from '../views/problems';
import type { Arrival } from './change';
import { arrived } from './refusals';
import { isRecord } from './text-changes';

interface Trial {
  readonly before: Configuration;
  readonly after: Configuration;
  readonly replaced: readonly (readonly string[])[];
}

type Warning = (arrival: Arrival, trial: Trial) => string | undefined;

export const warningsOn = (arrival: Arrival, trial: Trial): string[] =>
  [exposure, widening, narrowing, replacement, relativePath, exception, idleness, changeOfValue, mistake].flatMap(
    (warning) => warning(arrival, trial) ?? [],
  );

/** Each single value with its dotted path. The items of a list share the list's. */
function leaves(path: readonly string[], value: unknown): [key: string, value: unknown][] {
  if (isRecord(value)) return Object.entries(value).flatMap(([key, each]) => leaves([...path, key], each));
  return Array.isArray(value) ? value.flatMap((item) => leaves(path, item)) : [[path.join('.'), value]];
}

const isAmong = (keys: readonly string[], key: string) => keys.some((each) => `${key}.`.startsWith(`${each}.`));

const setsAnyOf = (keys: readonly string[], path: readonly string[], value: unknown) =>
  leaves(path, value).some(([key]) => isAmong(keys, key));

const exposure: Warning = ({ path, value, scope, file, source }, { before: { workspace, repository } }) => {
  const { host } = workspace;
  if (source?.file === file || !holdsSecret(value, path.at(-1))) return undefined;
  if (scope === 'project' || isTracked(host, host.realPath(file))) {
    return `It holds what looks like a secret, and ${OWNERS[scope]} settings are committed for others to read.`;
  }
  return scope === 'local' && repository && !host.kindOf(file)
    ? 'It holds what looks like a secret, and `settings.local.json` is new. Make sure that git ignores it.'
    : undefined;
};

const widening: Warning = ({ path, value, scope, source }) =>
  scope === 'user' && setsAnyOf(GRANTS, path, value)
    ? `This grant will hold in every project that you open${source?.scope === 'user' ? '' : ', not only in this one'}.`
    : undefined;

const narrowing: Warning = ({ value, scope, source }) =>
  source?.scope === 'user' && scope !== 'user' && setsAnyOf(GUARDS, keyPath(source.site), value)
    ? 'It will no longer protect your other projects.'
    : undefined;

const replacement: Warning = ({ scope }, { replaced: [first, ...others] }) =>
  first && `It replaces ${code(first.join('.'))}${others.length > 0 ? ' and more' : ''} in ${OWNERS[scope]} settings.`;

const relativePath: Warning = ({ path, value, scope, source }) => {
  if (!source || (source.scope === 'user') === (scope === 'user')) return undefined;
  const found = leaves(path, value).find(
    ([key, each]) => isAmong(PATHS_FROM_FILE, key) && typeof each === 'string' && !/^[/~]/.test(each),
  );
  return (
    found && `${code(String(found[1]))} will start from ${scope === 'user' ? '`~/.claude`' : 'the project'} instead.`
  );
};

const exception: Warning = ({ path: [block], value, source }) =>
  source &&
  block === 'permissions' &&
  Array.isArray(value) &&
  parseRule(String(value[0]), 'deny').content?.startsWith('!')
    ? 'A `!` pattern makes an exception to the rules before it, and it will follow other rules.'
    : undefined;

const idleness: Warning = (arrival, { after }) => {
  const { rules, directories } = after.permissions;
  const idle = arrived(arrival, after, [...rules, ...directories]).find((entry) => !isLoaded(entry) && !entry.winner);
  return idle && `It will not be in effect there: ${idle.reason}.`;
};

/** A move should leave this project as it is, and an added value should count. */
const changeOfValue: Warning = (arrival, { before, after }) => {
  const { path, source } = arrival;
  const loser = arrived(arrival, after, after.settings.entries).find(({ site, winner }) => site.key && winner);
  const held = ({ settings }: Configuration) =>
    leaves(path, settings.valueAt(...path))
      .map((leaf) => JSON.stringify(leaf))
      .toSorted()
      .join();
  if (loser) return `${code(loser.path.join('.'))} will not be in effect there: ${loser.reason}.`;
  const isRule = /^permissions\.(?:allow|ask|deny)$/.test(path.join('.'));
  return source && !isRule && held(before) !== held(after)
    ? `This changes the value that ${code(path.join('.'))} has in this project.`
    : undefined;
};

const mistake: Warning = (arrival, { after }) =>
  arrival.source ? undefined : problemsIn(after.workspace, arrived(arrival, after, after.settings.entries))[0]?.message;
