import { SCRIPT_EXTENSION } from '#schemas/catalog/shell/interpreters';
import type { ConfigDocument } from '../../documents/document';
import type { Host } from '../../text/host';
import { basename, dirname, isWithin, resolve } from '../../text/paths';
import { slice, span } from '../../text/span';
import { code } from '../../text/wording';
import { bodyPaths, type BodyPath } from '../../workspace/linked-files';
import { isInCode } from '../bodies/body';
import { markdown, SKILL } from '../examples';
import { changeTo } from '../fixes';
import { shownPath } from '../flaw';
import type { Rule } from '../rule';
import { creation, isGenerated, lookalikeOf } from './missing-files';

const RELEASE = { [SKILL]: markdown(['description: Drafts release notes.'], 'Follow [the style guide](style.md).') };

export const missingLinkedFile: Rule = {
  code: 'missing-linked-file',
  severity: 'warning',
  explanation:
    "A skill sends Claude to a file that is not there. A link starts from the skill's own folder. Links in code blocks, and paths that a command may be about to write, are left alone.",
  wrong: RELEASE,
  right: { ...RELEASE, '.claude/skills/release/style.md': 'Lead with what users gain.\n' },
  kinds: ['skill', 'command', 'agent'],
  *check(document, workspace) {
    const { host } = workspace;
    for (const path of bodyPaths(workspace, document)) {
      const { target, span: at } = path;
      if (!isExpected(path, document, host)) continue;
      const lookalike = lookalikeOf(host, target);
      const isOwn = isWithin(dirname(document.file), target);
      const isExample = isInCode(document, at.start) && (path.via === 'link' || !(isOwn || lookalike));
      if (isExample) continue;
      const name = span(at.end - basename(slice(document.text, at)).length, at.end);
      const shown = shownPath(target, document, host);
      yield {
        span: at,
        severity: isOwn || lookalike ? undefined : 'info',
        message: `Claude will not find ${shown}: it does not exist.${lookalike ? ` There is ${code(lookalike)}.` : ''}`,
        fixes: () => [
          lookalike
            ? changeTo(lookalike, { span: name, text: path.via === 'link' ? encodeURI(lookalike) : lookalike })
            : undefined,
          isWithin(document.place.root, target) ? creation(target) : undefined,
        ],
      };
    }
  },
};

/** Whether the path is of a missing file that should come with the skill. */
function isExpected({ via, target, span: at }: BodyPath, { place, text }: ConfigDocument, host: Host): boolean {
  const written = slice(text, at);
  if (isGenerated(written) || written.startsWith('${CLAUDE_PROJECT_DIR}')) return false;
  if (via === 'variable') return (SCRIPT_EXTENSION.test(target) || target.endsWith('.md')) && !host.kindOf(target);
  const isFile = place.kind === 'skill' && /^[^{}$*[\]]+\.\w+$/.test(written) && !written.includes('path/to');
  // Claude also tries the project's root.
  return isFile && !host.kindOf(target) && !host.kindOf(resolve(place.root, written));
}
