import { textOf } from '../../text/host';
import { lineAround } from '../../text/lines';
import { basename, dirname, join } from '../../text/paths';
import { candidateFiles } from '../../workspace/discovery';
import { CONFIG_FOLDER, placeOf, strayAt } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';
import { markdown, SKILL } from '../examples';
import { shownPath } from '../flaw';
import type { Rule } from '../rule';

const RELEASE = markdown(['description: Drafts release notes.'], 'Draft the release notes.');

export const misplacedFile: Rule = {
  code: 'misplaced-file',
  severity: 'warning',
  explanation:
    'The file lies where Claude Code never looks, so nothing in it takes effect. Names and folders must match exactly, in case too. A file that another one mentions by its path is taken to be read that way, and is left alone.',
  wrong: { '.claude/skills/release.md': RELEASE },
  right: { [SKILL]: RELEASE },
  kinds: ['stray'],
  checksBrokenFiles: true,
  *check(document, workspace) {
    const { file, text, place } = document;
    const { host } = workspace;
    const stray = strayAt(workspace, file);
    if (!stray || isMentioned(workspace, place.root, file)) return;
    const { from, to, cause } = stray;
    const shown = to && !host.kindOf(to) && shownPath(to, document, host);
    yield {
      span: lineAround(text, 0),
      message: `Claude Code never reads this file: ${cause}.${shown ? ` Move ${from === file ? 'it' : 'its folder'} to ${shown}.` : ''}`,
      fixes: () => (to && shown ? [{ title: `Move to ${shown}`, changes: [{ kind: 'move', from, to }] }] : []),
    };
  },
};

function isMentioned(workspace: Workspace, root: string, file: string): boolean {
  const [folder, name] = [dirname(file), basename(file)];
  const tails = folder === root ? [name, `./${name}`] : [`${basename(folder)}/${name}`];
  return tails.some((tail) => workspace.derive(mentionsIn, root).has(tail));
}

/** Where configuration lies, so that a large repository need not be walked. */
const CONFIGURATION = [
  CONFIG_FOLDER,
  'CLAUDE.md',
  'AGENTS.md',
  'settings.json',
  'skills',
  'commands',
  'agents',
  'hooks',
];
/** Where a project passes a file to a flag such as `--mcp-config`. */
const LAUNCHING_FILES = ['package.json', 'Makefile', 'justfile'];
const PATH_TAIL = /(?<![\w.-])(?:[\w.-]+\/)?[\w.-]+\.\w+(?![\w/-])/g;

/** The last two names of each path in the files that are read. */
function mentionsIn(workspace: Workspace, root: string): ReadonlySet<string> {
  const loaded = CONFIGURATION.flatMap((name) => [...candidateFiles(workspace, join(root, name))].flat()).filter(
    (file) => (placeOf(workspace, file)?.kind ?? 'stray') !== 'stray',
  );
  const files = [...loaded, ...LAUNCHING_FILES.map((name) => join(root, name))];
  return new Set(files.flatMap((file) => textOf(workspace.host, file)?.match(PATH_TAIL) ?? []));
}
