import { RULE_SUBJECTS, type RuleUse } from '../../documents/rule-uses';
import { settings } from '../examples';
import type { Rule } from '../rule';
import { patternFindings } from './pattern-uses';
import type { RuleFlaw } from './verdicts';

export const deadCommandPattern: Rule = {
  code: 'dead-command-pattern',
  severity: 'warning',
  explanation:
    'The pattern of a `Bash` rule cannot match the commands that it is meant for. `*` is its only wildcard: regular expressions, braces and lists are plain text. `:*` works only at the very end, and all that comes before it is plain text too.',
  wrong: settings({ permissions: { deny: ['Bash(git:* --force)'] } }),
  right: settings({ permissions: { deny: ['Bash(git * --force)'] } }),
  subjects: RULE_SUBJECTS,
  check: (document) => patternFindings(document, 'command', flawOf),
};

/** It comes with text that was copied from a web page. */
const NO_BREAK_SPACE = '\u00A0';
/** `"npm test"` */
const QUOTED_WHOLE = /^(["'])[\w-]+ [^"'/\\]*\1$/;
/** `git *, npm *` */
const SEVERAL_COMMANDS = /\*(?:, ?|\|)[a-z][\w -]{0,80}[ :]\*/;
/** `curl, wget` */
const SEVERAL_PROGRAMS = /^[a-z][\w-]*(?:, ?[a-z][\w-]*)+(?::\*| \*)?$/;
/** `git push|git reset`, as opposed to the pipeline `curl *|sh` or `grep a | grep b`. */
const ALTERNATIVES = /^(git|gh|npm|pnpm|yarn|docker|kubectl|terraform|cargo|make|rm) [^|]*[^| ]\|\1 /;
/** `{add,commit}` */
const BRACED_LIST = /\{[\w-]+(?:,[\w-]+)+\}/;
/** `git:* --force` or `git: *` */
const MISPLACED_PREFIX_MARK = /^[\w-]+(?: [\w-]+)*(?::\*[ *:]|: \*$)/;

function flawOf(content: string, { parsed: { tool } }: RuleUse): RuleFlaw | undefined {
  const rule = (pattern: string) => `${tool}(${pattern})`;
  // What a command has in quotes can be anything, a regular expression included.
  const bare = content.replaceAll(/"[^"]*"?|'[^']*'?/g, '""');
  if (!content.includes('*') && content !== content.trim()) {
    return { cause: 'the spaces at its ends count', meant: content.trim() && rule(content.trim()) };
  }
  if (bare.includes(NO_BREAK_SPACE)) {
    return { cause: 'a no-break space matches no plain one', meant: rule(content.replaceAll(NO_BREAK_SPACE, ' ')) };
  }
  if (QUOTED_WHOLE.test(content)) {
    return { cause: 'the quotes count as part of the command', meant: rule(content.slice(1, -1)) };
  }
  if (content.endsWith('*)') && !content.includes('(')) {
    return { cause: 'the extra `)` counts as part of the command', meant: rule(content.slice(0, -1)) };
  }
  if ([SEVERAL_COMMANDS, SEVERAL_PROGRAMS, ALTERNATIVES].some((list) => list.test(bare)))
    return { cause: 'each command needs a rule of its own' };
  if (REGEX_SIGNS.some((sign) => sign.test(bare)))
    return { cause: 'it is not a regular expression, and `*` is its only wildcard' };
  if (BRACED_LIST.test(bare) && bare.includes('*')) return { cause: 'braces are not expanded; write a rule for each' };
  if (MISPLACED_PREFIX_MARK.test(bare)) {
    return {
      cause: '`:*` works only at the very end, and elsewhere the colon is plain text',
      meant: rule(content.replaceAll(/: ?\*+/g, ' *')),
    };
  }
  return content.endsWith(':*') ? flawInPrefix(content.slice(0, -2), rule) : undefined;
}

function flawInPrefix(prefix: string, rule: (pattern: string) => string): RuleFlaw | undefined {
  if (/(?:^| )\*(?: |$)/.test(prefix)) {
    return { cause: 'a `*` before `:*` is plain text', meant: rule(`${prefix} *`.replace(/\* \*$/, '*')) };
  }
  return prefix.endsWith(' ') ? { cause: 'the space before `:*` counts', meant: rule(`${prefix}*`) } : undefined;
}

/** What no everyday command shows outside quotes. */
const REGEX_SIGNS = [
  /^\^|[\w*)]\$$/,
  /(?<!\$)\((?:\?:)?[\w -]+(?:\|[\w -]+)+\)/,
  /\\[sdw][*+]|\\b$|\.\+|\]\+/,
  /^(?!(?:rm|cat|ls|cp|mv) )[a-z][\w -]*[a-z]\.\*(?:--?[a-z]|\w+ )/,
  /^[a-z][\w-]*(?:\|[a-z][\w-]*)+(?::\*| \*)?$/,
  // By name, since `mkfs.*` and `python3.*` do match programs.
  /^(?:rm|sudo|curl|wget|ssh|git|npm|docker|kubectl|terraform)\.\*$/,
  // To a command on files, `.*` means the hidden ones.
  /^(?!(?:rm|cat|ls|cp|mv|du|chmod|find|git add) )(?:[^*]* )?\.\*(?:[ -]|$)/,
];
