import type { ConfigDocument } from '../../documents/document';
import { keptAt, keptChildren, textAt, type Site } from '../../shape/site';
import { ancestors, basename, dirname, join, resolve } from '../../text/paths';
import { SKILL_FILE } from '../../workspace/plugin-layout';
import type { Workspace } from '../../workspace/workspace';
import type { Configuration } from '../configuration';
import type { Plugin } from '../plugins/plugin';
import { written } from '../written';
import { defined, fieldText, type Defined } from './fields';
import { documentsIn, foldersNamed, pathsInEach, stem, subfolders, type Folder } from './files';
import { readSkill, type SkillText } from './skill-text';

const ANY_SKILL_FILE = /\/skill\.md$/i;

/** A skill or a command as it was found, before clashes are settled. */
export interface SkillFile extends Defined {
  readonly kind: 'skill' | 'command';
  /** The name that its path gives it. Clashes and `skillOverrides` go by it, and it always works as an alias. */
  readonly id: string;
  /** The name that its frontmatter asks for. */
  readonly wanted: string | undefined;
  readonly text: SkillText;
  readonly plugin?: Plugin;
  /** Its entry in a manifest that lists commands by name. */
  readonly listing?: Site;
  /** Whether it lies in a folder of `--add-dir`. */
  readonly isAdded?: boolean;
}

/**
 * A list for each folder or plugin, in order of precedence: any skill outranks any command, except within a plugin.
 * A folder's list is the same object until something in it changes.
 */
export function skillLists(configuration: Configuration): (readonly SkillFile[])[] {
  const { workspace } = configuration;
  const each = (name: string, read: (workspace: Workspace, folder: Folder) => SkillFile[]) => {
    const { managed, user, project, added } = foldersNamed(configuration, name);
    const filesIn = (folder: Folder) => workspace.deriveWithin(read, folder);
    const inAdded = added.flatMap(filesIn).map((found) => ({ ...found, isAdded: true }));
    return [...[managed, user, ...project].map(filesIn), inAdded];
  };
  return [
    ...each('skills', skillsIn),
    ...each('commands', commandsIn),
    ...configuration.activePlugins.map((plugin) => pluginSkillFiles(configuration, plugin)),
  ];
}

export const pluginSkillFiles = (configuration: Configuration, plugin: Plugin): SkillFile[] => [
  ...pluginCommands(plugin),
  ...listedCommands(plugin),
  ...pluginSkills(configuration, plugin),
];

function skillsIn(workspace: Workspace, { path, scope, root }: Folder): SkillFile[] {
  const place = { kind: 'skill', scope, root } as const;
  return pathsInEach(workspace.host, path, SKILL_FILE)
    .map((file) => workspace.document(file, place)?.derive(ownSkill))
    .filter((skill) => skill !== undefined);
}

function ownSkill(document: ConfigDocument): SkillFile {
  const text = document.derive(readSkill);
  return { kind: 'skill', id: basename(dirname(document.file)), wanted: text.name, text, ...defined(document) };
}

/** A `SKILL.md` among commands stands for its folder, and hides the files beside it. */
function commandsIn(workspace: Workspace, folder: Folder): SkillFile[] {
  const documents = documentsIn(workspace, folder, 'command');
  const taken = skillFolders(documents.map(({ file }) => file));
  return documents
    .filter(({ file }) => taken.size === 0 || ANY_SKILL_FILE.test(file) || !taken.has(dirname(file)))
    .map((document) => {
      const id = commandPath(folder.path, document.file).join(':');
      return { kind: 'command', id, wanted: undefined, text: document.derive(readSkill), ...defined(document) };
    });
}

const skillFolders = (files: readonly string[]) =>
  new Set(files.filter((file) => ANY_SKILL_FILE.test(file)).map(dirname));

const commandPath = (folder: string, file: string): string[] =>
  ANY_SKILL_FILE.test(file)
    ? [...subfolders(folder, dirname(file)), basename(dirname(file))]
    : [...subfolders(folder, file), stem(file)];

function ofPlugin(
  plugin: Plugin,
  document: ConfigDocument,
  kind: SkillFile['kind'],
  path: readonly string[],
): SkillFile {
  const prefix = `${plugin.name}:`;
  const text = document.derive(readSkill);
  const { name } = text;
  const wanted = name?.startsWith(prefix) ? name : name && prefix + [...path.slice(0, -1), name].join(':');
  return { kind, id: prefix + path.join(':'), wanted, text, plugin, ...defined(document) };
}

/** In a plugin, a `SKILL.md` among commands hides the folders beside it too. */
function pluginCommands(plugin: Plugin): SkillFile[] {
  const listed = new Set(listings(plugin).map(({ source }) => source));
  return plugin.paths('command').flatMap((path) => {
    if (listed.has(path)) return [];
    const files = plugin.filesAt(path, /\.md$/i);
    const taken = skillFolders(files);
    const isHidden = (file: string) =>
      ancestors(dirname(file))
        .slice(ANY_SKILL_FILE.test(file) ? 1 : 0)
        .some((folder) => taken.has(folder));
    return files.flatMap((file) => {
      const document = isHidden(file) ? undefined : plugin.document(file, 'command');
      return document ? ofPlugin(plugin, document, 'command', commandPath(path, file)) : [];
    });
  });
}

const listings = ({ declarations, root }: Plugin) =>
  declarations.flatMap(({ document, site: declaration }) =>
    keptChildren(keptAt(declaration, 'commands'))
      .filter(({ key }) => key)
      .map((site) => {
        const source = textAt(site, 'source');
        return { ...written(document, site), source: source && resolve(root, source) };
      }),
  );

function listedCommands(plugin: Plugin): SkillFile[] {
  return listings(plugin).flatMap(({ source, site, ...origin }) => {
    const file = source ? plugin.document(source, 'command') : undefined;
    if (source && !file) return [];
    const id = `${plugin.name}:${site.key?.value}`;
    const text = readSkill(file ?? origin.document, site);
    return { ...(file ? defined(file) : origin), kind: 'command', id, wanted: undefined, text, plugin, listing: site };
  });
}

const plain = (name: string) => name.replaceAll(/[^\w-]/g, '-');

/** A path names a skill or a folder of skills. A plugin that has neither may be a skill itself. */
export function pluginSkills({ workspace: { host } }: Configuration, plugin: Plugin): SkillFile[] {
  const paths = plugin.paths('skill');
  const hasSkills = paths.length > 1 || paths.some((path) => host.kindOf(path));
  return (hasSkills ? paths : [plugin.root]).flatMap((path) => {
    const single = plugin.document(join(path, SKILL_FILE), 'skill');
    if (single) return ofPlugin(plugin, single, 'skill', [plain(fieldText(single, 'name') ?? basename(path))]);
    return (hasSkills ? host.list(path) : []).flatMap(({ name }) => {
      const document = plugin.document(join(path, name, SKILL_FILE), 'skill');
      return document ? ofPlugin(plugin, document, 'skill', [plain(name)]) : [];
    });
  });
}
