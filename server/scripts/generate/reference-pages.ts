import { describeShape } from '#core/shape/requirement';
import { shapeOf, type Shape } from '#core/shape/shape';
import { code } from '#core/text/wording';
import { HOOK_EVENTS, type MatcherTarget } from '#schemas/catalog/events';
import { TOOLS } from '#schemas/catalog/tools';
import { CLAUDE_CODE_VERSION } from '#schemas/catalog/version';
import { FILE_KINDS, type FileKind } from '#schemas/files';
import { page, table } from './markdown';

const AS_OF = `As of Claude Code ${CLAUDE_CODE_VERSION}.`;

export const referencePages = (): Map<string, string> =>
  new Map([
    ['settings.md', page('Settings', `${AS_OF} An editor shows the nested keys on hover.`, settingsTable())],
    [
      'frontmatter.md',
      page('Frontmatter', AS_OF, '## Skills and commands', fieldsTable('skill'), '## Agents', fieldsTable('agent')),
    ],
    ['hook-events.md', page('Hook events', AS_OF, eventsTable())],
    ['tools.md', page('Tools', AS_OF, toolsTable())],
  ]);

function fieldsOf(kind: FileKind): [string, Shape][] {
  const { schema } = FILE_KINDS[kind];
  const shape = schema && shapeOf(schema());
  if (shape?.kind !== 'object') throw new Error(`A ${kind} has no fields.`);
  return shape.keys.flatMap((key) => {
    const field = shape.field(key);
    return field ? [[key, field]] : [];
  });
}

function settingsTable(): string {
  const rows = fieldsOf('settings').map(([key, field]) => {
    const { help = '', scopes, effectScopes, faultCosts } = field.facts;
    const from = (scopes ?? effectScopes)?.join(', ') ?? 'any';
    return [code(key), describeShape(field), from, faultCosts === 'value' ? 'the key' : 'the file', help];
  });
  return table(
    ['Key', 'Takes', 'Scopes', 'A bad value costs', 'Meaning'],
    rows.toSorted(([a = ''], [b = '']) => (a < b ? -1 : 1)),
  );
}

const fieldsTable = (kind: FileKind) =>
  table(
    ['Field', 'Takes', 'Meaning'],
    fieldsOf(kind).map(([key, field]) => [code(key), describeShape(field), field.facts.help ?? '']),
  );

const matched = (target: MatcherTarget) =>
  target.kind === 'field' ? Object.keys(target.values).map(code).join(', ') : target.kind.replace('-', ' ');

const eventsTable = () =>
  table(
    ['Event', 'Fires', 'Matcher', 'Handlers', 'Exit code 2'],
    [...HOOK_EVENTS].map(([name, { help, matcher, handlers, exitTwo }]) => [
      code(name),
      help,
      matched(matcher),
      handlers.join(', '),
      exitTwo,
    ]),
  );

const toolsTable = () =>
  table(
    ['Tool', 'Its rule takes', 'Follows the rules of', 'Meaning'],
    [...TOOLS].map(([name, { help, specifier = '', follows }]) => [
      code(name),
      specifier,
      follows ? code(follows) : '',
      help,
    ]),
  );
