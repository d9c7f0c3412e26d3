import { HOOK_EVENTS, type HookEvent } from '#schemas/catalog/events';
import type { Configuration } from '../../effective/configuration';
import { below, dirname, join } from '../../text/paths';
import { findSecrets } from '../../text/secrets';
import { span } from '../../text/span';
import { code } from '../../text/wording';
import { describeMatcher } from '../vocabulary/hooks';
import { pickHome, pluginHomes, settingsHomes, type Home } from './homes';
import { dialectOf, type Script, type ScriptPath } from './hook-scripts';
import { JsonFile } from './json-file';
import { isOccupied, slugOf } from './names';
import { input, pick, type Blueprint, type Dialogue } from './recipe';

const GUARDS = [
  {
    key: 'block-command',
    label: 'Block a command',
    detail: 'Stops any shell command that contains your text, and tells Claude why.',
    prompt: 'Block the commands that contain this text.',
    example: 'git push --force',
    matcher: 'Bash|PowerShell|Monitor',
    fields: ['command'],
    isPath: false,
  },
  {
    key: 'protect-files',
    label: 'Protect files',
    detail: 'Stops the editing tools on any path that contains your text, and tells Claude why.',
    prompt: 'Protect the files whose path contains this text.',
    example: 'package-lock.json',
    matcher: 'Edit|Write|NotebookEdit',
    fields: ['file_path', 'notebook_path'],
    isPath: true,
  },
];

interface Draft {
  readonly event: string;
  readonly matcher: string | undefined;
  /** What the script is named after. */
  readonly topic: string;
  readonly script: Script;
  readonly options?: { readonly onFailure: 'block' };
}

export function* newHook(configuration: Configuration): Dialogue<Blueprint> {
  const { host } = configuration.workspace;
  const homes = [...settingsHomes(configuration), ...pluginHomes(configuration, 'plugin-hooks', 'hooks/hooks.json')];
  const home = yield* pickHome(configuration, homes, 'hooks');
  const target = new JsonFile(configuration, home.path);
  yield* target.requireIntact();
  const events = [...HOOK_EVENTS].map(([key, event]) => ({ key, label: key, detail: event.help, event }));
  const purpose = yield* pick('purpose', 'What should it do, or when should it run?', [...GUARDS, ...events]);
  const { event, matcher, topic, script, options } = yield* 'event' in purpose
    ? blankDraft(configuration, purpose.key, purpose.event)
    : guardDraft(configuration, purpose);

  const { extension, handler } = dialectOf(host.platform);
  const folder = home.scope === 'plugin' ? dirname(home.path) : join(dirname(home.path), 'hooks');
  let file = join(folder, `${slugOf(topic)}.${extension}`);
  for (let count = 2; isOccupied(host, file); count++) file = join(folder, `${slugOf(topic)}-${count}.${extension}`);
  const hooks = [{ type: 'command', ...handler(scriptPath(configuration, home, file)), ...options }];
  const edit = yield* target.add(['hooks', event], [{ matcher, hooks }]);
  const text = `${script.lines.join('\n')}\n`;
  const start = text.lastIndexOf(script.placeholder);
  return {
    files: [{ file, text, isExecutable: true }],
    edits: [edit],
    cursor: { file, span: span(start, start + script.placeholder.length) },
    summary: `This script now runs on ${code(event)}.${home.scope === 'local' ? ' Git does not ignore it.' : ''}`,
  };
}

function* guardDraft({ workspace }: Configuration, guard: (typeof GUARDS)[number]): Dialogue<Draft> {
  const { prompt, example, matcher, fields, isPath } = guard;
  const typed = yield* input({
    field: 'text',
    prompt,
    example,
    problemWith(answer) {
      if (findSecrets(answer).length > 0) return 'This holds a secret, which would end up in the script.';
      return /^.+$/.test(answer) ? undefined : 'Type the text to look for, on one line.';
    },
    warningOn(answer) {
      if (answer.includes('*')) return 'This is plain text, so `*` matches only a star.';
      return /^\w+$/.test(answer) ? 'It also matches inside longer words, as `rm` does in `format`.' : undefined;
    },
  });
  // Tools are given whole paths, in which `./` never stands.
  const text = isPath ? typed.replaceAll('\\', '/').replace(/^\.\//, '/') : typed;
  const reason = isPath ? `Do not edit files with ${text} in their path.` : `Do not run commands with ${text} in them.`;
  return {
    event: 'PreToolUse',
    matcher,
    topic: `${isPath ? 'protect' : 'block'} ${slugOf(text) || (isPath ? 'files' : 'command')}`,
    script: dialectOf(workspace.host.platform).guard({ fields, isPath, text, reason }),
    // A script that is missing or broken would otherwise let every call through.
    options: { onFailure: 'block' },
  };
}

function* blankDraft({ workspace }: Configuration, name: string, event: HookEvent): Dialogue<Draft> {
  const { kind } = event.matcher;
  const question = {
    field: 'matcher',
    prompt: `The matcher is ${describeMatcher(event)}.${kind === 'file-names' ? '' : ' Type nothing to run every time.'}`,
    example: kind === 'tool' ? 'Edit|Write' : undefined,
  };
  return {
    event: name,
    matcher: (kind !== 'nothing' && (yield* input(question))) || undefined,
    topic: name.replaceAll(/\B[A-Z]/g, ' $&'),
    script: dialectOf(workspace.host.platform).blank(name, event),
  };
}

/** Local settings also apply when Claude Code starts in a subfolder, so their script cannot go by the project's variable. */
function scriptPath({ cwd, workspace: { host } }: Configuration, { scope, path }: Home, file: string): ScriptPath {
  const from = (variable: string, folder: string) => {
    const rest = below(folder, file);
    return rest ? { variable, rest: `/${rest}` } : { rest: file };
  };
  if (scope === 'plugin') return from('CLAUDE_PLUGIN_ROOT', dirname(dirname(path)));
  if (scope === 'project') return from('CLAUDE_PROJECT_DIR', cwd);
  // Only a shell knows `HOME`.
  return host.platform === 'win32' ? { rest: file } : from('HOME', host.places.home);
}
