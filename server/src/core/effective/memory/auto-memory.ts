import { AUTO_MEMORY_LIMITS } from '#schemas/catalog/loading';
import { isOn } from '#schemas/frontmatter';
import { fromNative } from '../../text/host';
import { expandHome, isAbsolute, join, resolve } from '../../text/paths';
import { span } from '../../text/span';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, type Fate } from '../entry';
import { environmentLock, variableIn } from '../environment';
import { droppedFile } from '../written';
import type { MemoryEntry } from './loader';

/** The index of the notes that Claude keeps on this project. */
export function autoMemory(configuration: Configuration): MemoryEntry | undefined {
  const { workspace } = configuration;
  const folder = autoMemoryFolder(configuration);
  const document = workspace.document(join(folder, 'MEMORY.md'), { kind: 'memory', scope: 'user', root: folder });
  if (!document) return undefined;
  const fate = environmentLock(configuration, 'memory') ?? switchOf(configuration) ?? droppedFile(document) ?? ACTIVE;
  const loaded = fate === ACTIVE ? document.text.trim().split('\n', AUTO_MEMORY_LIMITS.lines).join('\n') : '';
  const characters = Math.min(loaded.length, AUTO_MEMORY_LIMITS.characters);
  const file = workspace.host.realPath(document.file);
  return { scope: 'user', file, span: span(0), document, kind: 'auto-memory', characters, ...fate };
}

/** Where the notes on a project are kept. All of a repository shares one folder, unless a setting moves it. */
export function autoMemoryFolder(
  { workspace: { host }, settings, projectRoot }: Configuration,
  project = projectRoot,
): string {
  const moved = expandHome(fromNative(host, settings.values.autoMemoryDirectory ?? ''), host.places.home);
  if (isAbsolute(moved)) return resolve(moved, '.');
  return join(host.places.userDir, 'projects', host.realPath(project).replaceAll(/[^a-zA-Z0-9]/g, '-'), 'memory');
}

/** The variable outranks the setting, whichever way it is set. */
function switchOf({ settings }: Configuration): Fate | undefined {
  const variable = variableIn(settings, 'CLAUDE_CODE_DISABLE_AUTO_MEMORY');
  if (isOn(variable)) return disabled('`env` sets `CLAUDE_CODE_DISABLE_AUTO_MEMORY`');
  const isForced = /^(?:0|false|no|off)$/i.test(String(variable));
  return settings.values.autoMemoryEnabled === false && !isForced
    ? disabled('`autoMemoryEnabled` is `false`')
    : undefined;
}
