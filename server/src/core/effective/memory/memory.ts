import { AGENTS_MD_PLUGIN } from '#schemas/catalog/loading';
import type { Scope } from '../../documents/place';
import { ancestors, isWithin, join } from '../../text/paths';
import { CONFIG_FOLDER } from '../../workspace/placement';
import { filesBelow } from '../components/files';
import type { Configuration } from '../configuration';
import { ACTIVE, disabled, type Fate } from '../entry';
import { autoMemory } from './auto-memory';
import { MemoryLoader, type MemoryEntry } from './loader';

/** In load order, each import after its importer. */
export function resolveMemory(configuration: Configuration): MemoryEntry[] {
  const { host } = configuration.workspace;
  const { managedDir, userDir } = host.places;
  const loader = new MemoryLoader(configuration);
  const choice = instructionFiles(configuration);
  const lock = choice === 'managed-only' ? disabled('`instructionFiles` is `managed-only`') : undefined;

  const lockOf = (scope: Scope) => (scope === 'managed' ? undefined : lock);
  const load = (path: string, scope: Scope, root: string, bar = lockOf(scope)) =>
    loader.load({ path, place: { kind: 'memory', scope, root }, bar });
  const loadRules = (folder: string, scope: Scope, root: string) =>
    loader.loadAll(filesBelow(host, join(folder, 'rules')), { kind: 'rule', scope, root }, lockOf(scope));
  const loadPair = (name: string, root: string, bar?: Fate) =>
    [join(root, name), join(root, CONFIG_FOLDER, name)].map((path) => load(path, 'project', root, bar)).includes(true);

  load(join(managedDir, 'CLAUDE.md'), 'managed', managedDir);
  loadRules(join(managedDir, CONFIG_FOLDER), 'managed', managedDir);
  load(join(userDir, 'CLAUDE.md'), 'user', userDir);
  loadRules(userDir, 'user', userDir);

  const folders = ancestors(configuration.cwd).toReversed();
  let hasClaudeMd = false;
  for (const root of folders) {
    if (!isOtherCheckout(configuration, root)) {
      if (loadPair('CLAUDE.md', root)) hasClaudeMd = true;
      loadRules(join(root, CONFIG_FOLDER), 'project', root);
    }
    if (load(join(root, 'CLAUDE.local.md'), 'local', root)) hasClaudeMd = true;
  }
  const bar = agentsMdBar(choice, hasClaudeMd);
  for (const root of folders) if (!isOtherCheckout(configuration, root)) loadPair('AGENTS.md', root, bar);

  return [managedText(configuration), ...loader.entries, autoMemory(configuration)].filter(
    (entry) => entry !== undefined,
  );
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
function managedText({ settings }: Configuration): MemoryEntry | undefined {
  const origin = settings.originOf('claudeMd');
  const characters = settings.values.claudeMd?.trim().length;
  return origin && characters ? { ...origin, kind: 'instructions', characters, ...ACTIVE } : undefined;
}
