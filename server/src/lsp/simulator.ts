import { PERMISSION_MODES } from '#schemas/catalog/modes';
import { CALL_FORMS } from '#schemas/permission-tests';
import {
  accessLines,
  answerFor,
  answerLines,
  configurationAt,
  offersFor,
  plain,
  readDenials,
  shortPath,
  tidyPlans,
  typedCall,
  type Configuration,
  type Flags,
  type Line,
  type ToolCall,
} from '#core/index';
import { maskSecrets } from '#core/text/secrets';
import { capitalized, counted } from '#core/text/wording';
import { fileAccessRequest, readDenialsRequest, simulateRequest, tidyRequest, type AnswerLine } from '#protocol';
import { toFileEdit, withoutBom } from './file-edits';
import type { Feature } from './session';
import { toPath } from './uris';

const EXAMPLES = ['Bash(git push --force)', 'Read(.env)', 'Edit(package.json)', 'WebFetch(https://example.com)'];

export const simulator: Feature = (session) => {
  const { workspace } = session;
  const startedIn = (directory: string, flags?: Flags) =>
    configurationAt(workspace, toPath(directory) ?? workspace.startFolder, flags);
  const located = ({ location, ...line }: Line): AnswerLine => ({
    ...line,
    location: location && session.locationOf(location),
  });

  session.onRequest(simulateRequest, ({ directory, call: text, mode }) => {
    const call = typedCall(text);
    if (!call) return guidance(text);
    const permissionMode = mode as Flags['permissionMode'];
    const configuration = startedIn(directory, permissionMode && { permissionMode });
    const answer = answerFor(configuration, call);
    return [
      ...answerLines(configuration, answer).map(located),
      ...offerLines(configuration, call),
      modeLine(configuration, permissionMode),
    ];
  });

  session.onRequest(fileAccessRequest, ({ directory, uri }) => {
    const file = toPath(uri);
    return file === undefined ? [] : accessLines(startedIn(directory), file).map(located);
  });

  session.onRequest(readDenialsRequest, ({ directory, uris }) => {
    const paths = uris.map((uri) => toPath(uri) ?? '');
    return readDenials(startedIn(directory), paths).map((reason) => reason ?? null);
  });

  session.onRequest(tidyRequest, ({ directory }) => {
    const configuration = startedIn(directory);
    return tidyPlans(configuration).map((plan) => ({
      label: shortPath(configuration, plan.file),
      description: counted(plan.count, 'rule'),
      edit: toFileEdit(session, plan),
      before: maskSecrets(withoutBom(plan.before)),
      after: maskSecrets(withoutBom(plan.after)),
    }));
  });
  return {};
};

const guidance = (text: string): AnswerLine[] =>
  text.trim() === ''
    ? EXAMPLES.map((call) => ({ icon: 'lightbulb', label: call, call }))
    : [{ icon: 'info', label: 'Not a call yet', detail: plain(CALL_FORMS) }];

const offerLines = (configuration: Configuration, call: ToolCall): AnswerLine[] =>
  (['allow', 'deny'] as const).flatMap((behavior) => {
    const choices = offersFor(configuration, call, behavior).map(({ scope, file, audience, rules }) => ({
      label: audience,
      description: shortPath(configuration, file),
      detail: maskSecrets(rules.join(', ')),
      wishes: rules.map((rule) => ({ action: 'add-rule' as const, rule, behavior, scope })),
    }));
    const label = `${capitalized(behavior)} it with a rule…`;
    return choices[0] ? { icon: 'add', label, description: choices[0].detail, choices } : [];
  });

function modeLine({ permissions }: Configuration, picked: string | undefined): AnswerLine {
  const isSet = permissions.modes.some(({ status }) => status === 'active');
  const isRefused = picked !== undefined && picked !== permissions.mode;
  return {
    icon: 'settings',
    label: 'Try another mode…',
    description: isRefused
      ? `the settings take ${picked} mode away`
      : isSet
        ? undefined
        : 'no file sets one, and many plans start in auto mode',
    choices: Object.entries(PERMISSION_MODES).map(([mode, detail]) => ({ label: mode, detail, mode })),
  };
}
