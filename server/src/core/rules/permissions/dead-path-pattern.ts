import { RULE_SUBJECTS, type RuleUse } from '../../documents/rule-uses';
import type { Host } from '../../text/host';
import { join } from '../../text/paths';
import { code } from '../../text/wording';
import { settings } from '../examples';
import type { Rule } from '../rule';
import { patternFindings } from './pattern-uses';
import type { RuleFlaw } from './verdicts';

export const deadPathPattern: Rule = {
  code: 'dead-path-pattern',
  severity: 'warning',
  explanation:
    'The path of a `Read` or `Edit` rule cannot match the files that it is meant for. One leading slash starts at the project (in user settings, at `~/.claude`), and an absolute path takes two. Patterns are those of `.gitignore`: no braces, no variables, no `..` and no backslashes.',
  wrong: settings({ permissions: { deny: ['Read(/etc/ssl/private/**)'] } }),
  right: settings({ permissions: { deny: ['Read(//etc/ssl/private/**)'] } }),
  subjects: RULE_SUBJECTS,
  check: (document, { host }) =>
    patternFindings(document, 'path', (path, use) => {
      const { tool } = use.parsed;
      // The `if` of a search is tried on what it searches for, and elsewhere only two tools have paths of their own.
      const hasPath =
        use.subject === 'hook-condition' ? tool !== 'Grep' && tool !== 'Glob' : tool === 'Read' || tool === 'Edit';
      if (!hasPath) return undefined;
      if (path === '*') return { cause: 'in `allow`, `*` does not stand for the whole tool', meant: tool };
      const flaw = flawInVariable(path, use) ?? flawInSyntax(path) ?? flawInAnchor(path, use, host);
      return flaw && { ...flaw, meant: flaw.meant && `${tool}(${flaw.meant})` };
    }),
};

const ONE_SLASH = 'one leading slash does not make a path absolute';

// Each of these gives the mended path as `meant`.

function flawInVariable(path: string, { subject }: RuleUse): RuleFlaw | undefined {
  const variable = /\$\{?[A-Z_]{3,}\}?|%[A-Z_]{3,}%/.exec(path)?.[0];
  if (!variable) return undefined;
  const leads = path.startsWith(variable);
  if (subject === 'granted-rules' && variable.startsWith('${CLAUDE_'))
    return leads ? { cause: ONE_SLASH, meant: `/${path}` } : undefined;
  const anchor = (/HOME|USERPROFILE/.test(variable) && '~') || (/PROJECT_DIR|PWD/.test(variable) && '.');
  return {
    cause: `${code(variable)} is not expanded`,
    meant: anchor && leads ? anchor + path.slice(variable.length) : undefined,
  };
}

const BRACED_LIST = /\{[^{},]*,[^{}]*\}/;
const LIST_OR_REGEX = /,\s?[*.]|, \S+\/|\||^\^|\\\.\w+\$$/;
const WINDOWS_PATH = /^[A-Za-z]:[\\/]|\\\w|\\\*\*|^[\w~-]+\\\.(?:env|ssh|aws|git|claude)/;

function flawInSyntax(path: string): RuleFlaw | undefined {
  if (BRACED_LIST.test(path)) return { cause: 'braces are not expanded; write a rule for each' };
  if (LIST_OR_REGEX.test(path)) return { cause: 'it takes one pattern, in which only `*`, `?` and `[…]` are special' };
  if (/(?:^|\/)\.\.(?:\/|$)/.test(path)) return { cause: '`..` is not resolved; start the path with `~/` or `//`' };
  if (/^(?:\.\/?|~)$/.test(path)) return { cause: 'it names no file', meant: path === '~' ? '~/**' : './**' };
  if (/^\s|^["'].*["']$/.test(path)) {
    return { cause: 'spaces and quotes count as part of the path', meant: path.trim().replaceAll(/^["']|["']$/g, '') };
  }
  if (!WINDOWS_PATH.test(path)) return undefined;
  const meant = path.replaceAll(/\\+/g, '/').replace(/^([A-Za-z]):/, (_, drive: string) => `//${drive.toLowerCase()}`);
  return { cause: 'paths take forward slashes, and a drive is written `//c/`', meant };
}

const SYSTEM_FOLDER =
  /^\/(home|Users|root|etc|tmp|var|usr|opt|srv|mnt|media|private|Volumes|Library|proc|sys|dev|workspaces|[a-z](?=\/))(?:\/|$)/;

/** `/x/…` was meant as absolute when the system has such a folder and the place where it is anchored has none. */
function flawInAnchor(path: string, { subject, document }: RuleUse, host: Host): RuleFlaw | undefined {
  // A hook's `if` does try an absolute path as written.
  if (subject === 'hook-condition') return undefined;
  const { root } = document.place;
  const folder = SYSTEM_FOLDER.exec(path)?.[1];
  const isAbsolute = path.startsWith(`${root}/`) || (folder !== undefined && !host.kindOf(join(root, folder)));
  return isAbsolute ? { cause: ONE_SLASH, meant: `/${path}` } : undefined;
}
