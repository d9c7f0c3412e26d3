import { textOf } from '../../text/host';
import { lineAround } from '../../text/lines';
import { basename, dirname, isWithin, shorten } from '../../text/paths';
import { code } from '../../text/wording';
import { candidateFiles } from '../../workspace/discovery';
import { placeOf, strayAt } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';
import { markdown, SKILL } from '../examples';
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
  *check({ file, text, place: { root } }, workspace) {
    const { host } = workspace;
    const stray = strayAt(workspace, file);
    if (!stray || isMentioned(workspace, root, file)) return;
    const { from, to, cause } = stray;
    const shown = to && !host.kindOf(to) && code(shorten(to, root, host.places.home));
    yield {
      span: lineAround(text, 0),
      message: `Claude Code never reads this file: ${cause}.${shown ? ` Move ${from === file ? 'it' : 'its folder'} to ${shown}.` : ''}`,
      fixes: () => (to && shown ? [{ title: `Move to ${shown}`, changes: [{ kind: 'move', from, to }] }] : []),
    };
  },
};

function isMentioned(workspace: Workspace, root: string, file: string): boolean {
  const mentioned = workspace.derive(mentionsIn, root);
  return mentioned.has(`${basename(dirname(file))}/${basename(file)}`);
}

/** Where a project passes a file to a flag such as `--mcp-config`. */
const LAUNCHING_FILES = ['package.json', 'Makefile', 'justfile'];

/** The last two names of each path in the files that Claude Code does read. */
function mentionsIn(workspace: Workspace, root: string): ReadonlySet<string> {
  const loaded = [...candidateFiles(workspace, root)].flat().filter((file) => {
    const place = placeOf(workspace, file);
    return place && place.kind !== 'stray' && isWithin(place.root, root);
  });
  const files = [...loaded, ...LAUNCHING_FILES.map((name) => `${root}/${name}`)];
  const tails = new Set<string>();
  for (const file of files) {
    for (const [tail] of (textOf(workspace.host, file) ?? '').matchAll(PATH_TAIL)) tails.add(tail);
  }
  return tails;
}

const PATH_TAIL = /(?<![\w.-])[\w.-]+\/[\w.-]+\.\w+(?![\w/-])/g;
