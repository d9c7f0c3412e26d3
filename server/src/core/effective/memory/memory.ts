import { AGENTS_MD_PLUGIN } from '#schemas/catalog/loading';
import { isOn } from '#schemas/frontmatter';
import type { Scope } from '../../documents/place';
import { ancestors, isWithin, join } from '../../text/paths';
import { CONFIG_FOLDER } from '../../workspace/placement';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, type Fate } from '../entry';
import { environmentLock, variableIn } from '../environment';
import { autoMemory } from './auto-memory';
import { MemoryLoader, type MemoryEntry } from './loader';

/** In load order, each import after its importer. */
export function resolveMemory(configuration: Configuration): MemoryEntry[] {
  const { managedDir, userDir } = configuration.workspace.host.places;
  const choice = instructionFiles(configuration);
  const loader = new MemoryLoader(configuration, (scope) => memoryLock(configuration, choice, scope));

  loader.loadFile(join(managedDir, 'CLAUDE.md'), 'managed', managedDir);
  loader.loadRules(join(managedDir, CONFIG_FOLDER), 'managed', managedDir);
  loader.loadFile(join(userDir, 'CLAUDE.md'), 'user', userDir);
  loader.loadRules(userDir, 'user', userDir);

  const folders = ancestors(configuration.cwd).toReversed();
  const hasClaudeMd = folders.map((root) => loadFolder(configuration, loader, root)).includes(true);
  for (const root of addedFolders(configuration)) loadFolder(configuration, loader, root);
  const bar = agentsMdBar(choice, hasClaudeMd);
  for (const root of folders) if (!isOtherCheckout(configuration, root)) loadBoth(loader, 'AGENTS.md', root, bar);

  return [managedText(configuration), ...loader.entries, autoMemory(configuration)].filter(
    (entry) => entry !== undefined,
  );
}

/** Whether a `CLAUDE.md` of any kind has added text. */
function loadFolder(configuration: Configuration, loader: MemoryLoader, root: string): boolean {
  const readsShared = !isOtherCheckout(configuration, root);
  const hasShared = readsShared && loadBoth(loader, 'CLAUDE.md', root);
  if (readsShared) loader.loadRules(join(root, CONFIG_FOLDER), 'project', root);
  const hasLocal = loader.loadFile(join(root, 'CLAUDE.local.md'), 'local', root);
  return hasShared || hasLocal;
}

/** The file of this name in the folder, and the one in its `.claude`. */
const loadBoth = (loader: MemoryLoader, name: string, root: string, bar?: Fate): boolean =>
  [root, join(root, CONFIG_FOLDER)]
    .map((folder) => loader.loadFile(join(folder, name), 'project', root, bar))
    .includes(true);

const addedFolders = ({ settings, flags }: Configuration): readonly string[] =>
  (isOn(variableIn(settings, 'CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD')) && flags.addDir) || [];

function memoryLock(configuration: Configuration, choice: unknown, scope: Scope): Fate | undefined {
  if (choice === 'managed-only' && scope !== 'managed') return disabled('`instructionFiles` is `managed-only`');
  return environmentLock(configuration, 'memory');
}

/** A worktree inside its main checkout has copies of its own of what is committed there. */
function isOtherCheckout({ repository }: Configuration, folder: string): boolean {
  return (
    repository !== undefined &&
    isWithin(repository.mainRoot, repository.root) &&
    isWithin(repository.mainRoot, folder) &&
    !isWithin(repository.root, folder)
  );
}

function instructionFiles({ settings: { values } }: Configuration): unknown {
  if (values.enabledPlugins?.[AGENTS_MD_PLUGIN] === false) return 'off';
  return values.pluginConfigs?.[AGENTS_MD_PLUGIN]?.options?.instructionFiles;
}

function agentsMdBar(choice: unknown, hasClaudeMd: boolean): Fate | undefined {
  if (choice === 'off') return disabled(`\`enabledPlugins\` turns off \`${AGENTS_MD_PLUGIN}\``);
  if (choice === 'claude-md') return disabled('`instructionFiles` is `claude-md`');
  const givesWay = hasClaudeMd && choice !== 'claude-md-and-agents-md';
  return givesWay ? { status: 'overridden', reason: 'it is read only where there is no `CLAUDE.md`' } : undefined;
}

/** The instructions that stand in managed settings themselves. */
function managedText(configuration: Configuration): MemoryEntry | undefined {
  const { settings } = configuration;
  const origin = settings.originOf('claudeMd');
  const length = settings.values.claudeMd?.trim().length;
  if (!origin || !length) return undefined;
  const lock = environmentLock(configuration, 'memory');
  return { ...origin, kind: 'instructions', characters: lock ? 0 : length, ...(lock ?? ACTIVE) };
}
