// Files that are plainly meant for Claude Code, but lie where it never looks.
import { textOf, type Host } from '../text/host';
import { nearest } from '../text/nearest';
import { ancestors, basename, below, dirname, join } from '../text/paths';
import { MANIFEST_FOLDER, SKILL_FILE } from './plugin-layout';

export interface Stray {
  /** Where Claude Code does look, as a clause. */
  readonly cause: string;
  /** What to move: the file, or the folder of a skill. */
  readonly from: string;
  /** Undefined when only the author can tell. */
  readonly to: string | undefined;
}

/** Any other file is left alone unread. */
export const STRAY_EXTENSION = /\.(?:md[cx]?|markdown|txt|json[c5]?|ya?ml|toml)$/i;

/** The names that `strayInProject` may take for strays. */
export const LOOSE_STRAY_NAME = /^(?:\.?claude(?:[.-]local)?\.md|mcp\.json|\.mcp\.json[c5]|\.claude\.json)$/i;

const FOLDERS = ['skills', 'commands', 'agents', 'output-styles', 'rules'];
const OTHER_FOLDER_NAMES = new Map([
  ['subagents', 'agents'],
  ['sub-agents', 'agents'],
  ['slash-commands', 'commands'],
  ['styles', 'output-styles'],
]);

const SKILL_PLACE = 'a skill must be exactly `skills/<name>/SKILL.md`';
const SKILL_NAME = /(?:^|[._-])skills?(?:\.md)?\.(?:mdx?|markdown|txt)$/i;
/** Such as `README.md` and `_template.md`. */
const FOR_READERS = /^(?:[A-Z][A-Z_-]+\.|[_.]|readme|index\.|template)/;
const MCP_FILE = /^\.?mcp(?:[._-]?(?:servers?|config|settings|local))?\.json[c5]?$/i;
const SETTINGS_FILE = /^\.?(?:local[._-])?(?:settings?|config|claude|permissions)(?:[._-]local)?\.(?!md|txt)\w+$/i;
const A_SERVER = /"(?:mcpServers|command|url)"/;
const SETTINGS_KEY = /\b(?:permissions|hooks|env|model|statusLine|enabledPlugins|outputStyle)["']?\s*[:=\]]/;

const has = (host: Host, file: string, clue: RegExp) => clue.test(textOf(host, file) ?? '');
const definesServers = (host: Host, file: string) => has(host, file, /"mcpServers"/);
const definesHooks = (host: Host, file: string) => has(host, file, /"hooks"\s*:\s*\[/);
const isDescribed = (host: Host, file: string) => has(host, file, /^\uFEFF?---[^]{0,2000}?\ndescription:/);

/** `folder` is a project's `.claude`, or the user's. */
export function strayInConfigFolder(host: Host, folder: string, file: string): Stray | undefined {
  const path = below(folder, file) ?? '';
  const isUser = folder === host.places.userDir;
  const moved = (to: string | undefined, cause: string) => ({ from: file, to, cause });
  if (/^(?:hooks\/)?hooks?\.json$/.test(path) && definesHooks(host, file)) {
    return moved(join(folder, 'settings.json'), 'outside a plugin, hooks go under `hooks` in a settings file');
  }
  if (/^(?:(?!skills\/)[^/]+\/)?SKILL\.md$/.test(path) && !nearest(dirname(path), FOLDERS)) {
    const to = path.includes('/') ? join(folder, 'skills', dirname(path)) : undefined;
    return { from: dirname(file), to, cause: SKILL_PLACE };
  }
  if (/^(?!mcp\/[^/]+$).*\//.test(path)) return strayComponent(host, folder, file);
  const mayHoldServers = path.endsWith('.json') && /^\.?(?:claude|mcp\/)/.test(path) && !/example|sample/.test(path);
  if (MCP_FILE.test(path) ? has(host, file, A_SERVER) : mayHoldServers && definesServers(host, file)) {
    return isUser
      ? moved(undefined, 'your own servers go in `~/.claude.json`, where `claude mcp add --scope user` puts them')
      : moved(join(dirname(folder), '.mcp.json'), "a project's servers go in `.mcp.json`, beside `.claude`");
  }
  if (SETTINGS_FILE.test(path) && has(host, file, SETTINGS_KEY)) {
    const to = join(folder, /local/i.test(path) && !isUser ? 'settings.local.json' : 'settings.json');
    return moved(/\.json.?$/i.test(path) ? to : undefined, 'settings go in `settings.json` or `settings.local.json`');
  }
  if (path === 'keybindings.json') return moved(undefined, 'key bindings count only in `~/.claude/keybindings.json`');
  if (/^claude[.-]local\.md$/i.test(path) && !isUser) {
    return moved(join(dirname(folder), 'CLAUDE.local.md'), '`CLAUDE.local.md` goes beside `.claude`, not in it');
  }
  return /^claude\.md$/i.test(path) ? misnamedMemory(host, file) : undefined;
}

/** A file at the top of a project. Other tools have files of these names too, so the real one beside it settles it. */
export function strayInProject(host: Host, file: string): Stray | undefined {
  if (/\.md$/i.test(file)) return misnamedMemory(host, file);
  const to = join(dirname(file), '.mcp.json');
  return !host.kindOf(to) && definesServers(host, file)
    ? { from: file, to, cause: "a project's servers go in `.mcp.json`" }
    : undefined;
}

function misnamedMemory(host: Host, file: string): Stray | undefined {
  const name = /local/i.test(basename(file)) ? 'CLAUDE.local.md' : 'CLAUDE.md';
  const to = join(dirname(file), name);
  return host.kindOf(to) ? undefined : { from: file, to, cause: `the name must be exactly \`${name}\`` };
}

export function strayInPlugin(host: Host, root: string, file: string): Stray | undefined {
  const path = below(root, file) ?? '';
  const inManifestFolder = below(MANIFEST_FOLDER, path);
  const name = inManifestFolder ?? path;
  const unless = (to: string, cause: string) => (host.kindOf(to) ? undefined : { from: file, to, cause });
  if (/^(?:hooks\/)?hooks?\.json$/.test(name) && definesHooks(host, file)) {
    return unless(join(root, 'hooks/hooks.json'), "a plugin's hooks go in `hooks/hooks.json`, at its root");
  }
  if (path === 'plugin.json' && has(host, file, /"name"\s*:/)) {
    return unless(join(root, MANIFEST_FOLDER, path), `a plugin's manifest goes in \`${MANIFEST_FOLDER}\``);
  }
  if (MCP_FILE.test(name) && has(host, file, A_SERVER)) {
    return unless(join(root, '.mcp.json'), "a plugin's servers go in `.mcp.json`, at its root");
  }
  if (!inManifestFolder) return path.startsWith('rules/') ? undefined : strayComponent(host, root, file, true);
  if (!/^(?:skills\/(?:[^/]+\/SKILL|[^/]+)|(?:commands|agents|output-styles)\/.+)\.md$/.test(name)) return undefined;
  const part = name.endsWith(`/${SKILL_FILE}`) ? dirname(name) : name;
  const cause = `components go at the plugin's root, beside \`${MANIFEST_FOLDER}\``;
  return { from: join(root, MANIFEST_FOLDER, part), to: join(root, part), cause };
}

/** A plugin's folder is often a whole repository, where a folder with a similar name is about something else. */
function strayComponent(host: Host, top: string, file: string, inPlugin = false): Stray | undefined {
  const [written = '', ...rest] = (below(top, file) ?? '').split('/');
  if (rest.length === 0) return undefined;
  if (written === 'skills') return straySkill(host, join(top, written), file);
  const meant = OTHER_FOLDER_NAMES.get(written) ?? (written.startsWith('.') ? undefined : nearest(written, FOLDERS));
  if (!meant || (inPlugin && (meant === 'rules' || !isDescribed(host, file)))) return undefined;
  const path = rest.join('/');
  if (meant === written) return strayFormat(host, file, meant);
  const isComponent =
    meant === 'skills' ? /^[^/]+\/SKILL\.md$/.test(path) : path.endsWith('.md') && !FOR_READERS.test(basename(file));
  const part = meant === 'skills' ? dirname(path) : path;
  const cause = `the folder must be named \`${meant}\``;
  return isComponent ? { from: join(top, written, part), to: join(top, meant, part), cause } : undefined;
}

function strayFormat(host: Host, file: string, folder: string): Stray | undefined {
  const to = file.replace(/(?:\.md)?\.\w+$/, '.md');
  if (FOR_READERS.test(basename(file)) || host.kindOf(to)) return undefined;
  const cause = `it reads only \`.md\` files in \`${folder}\``;
  if (/\.(?:md[cx]?|markdown)$/i.test(file) || (file.endsWith('.txt') && basename(dirname(file)) === folder)) {
    return { from: file, to, cause };
  }
  return folder === 'agents' && has(host, file, /\bdescription"?:/) ? { from: file, to: undefined, cause } : undefined;
}

function straySkill(host: Host, skills: string, file: string): Stray | undefined {
  const [folder, name] = [dirname(file), basename(file)];
  const holders = ancestors(folder).filter((each) => each.length > skills.length);
  // The files of a skill that loads are its own business.
  if (holders.some((each) => join(each, SKILL_FILE) !== file && host.kindOf(join(each, SKILL_FILE)))) return undefined;
  const cause = SKILL_PLACE;
  if (/^skill\.md$/i.test(name) && holders.length > 1)
    return { from: folder, to: join(skills, basename(folder)), cause };
  const isMarkdown = name.endsWith('.md');
  if (holders.length === 0) {
    const stem = name.replace(SKILL_NAME, '').replace(/\.md$/, '');
    const isSkill =
      stem === '' ||
      (isMarkdown && (!FOR_READERS.test(name) || (!/^_|template/i.test(name) && isDescribed(host, file))));
    return isSkill ? { from: file, to: stem ? join(skills, stem, SKILL_FILE) : undefined, cause } : undefined;
  }
  const isSkill = SKILL_NAME.test(name) || name === `${basename(folder)}.md` || (isMarkdown && isDescribed(host, file));
  return isSkill && holders.length === 1 ? { from: file, to: join(folder, SKILL_FILE), cause } : undefined;
}
