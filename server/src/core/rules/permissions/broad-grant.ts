import { RUNS_WHAT_FOLLOWS } from '#schemas/catalog/shell/runners';
import { RULE_SUBJECTS, ruleUses } from '../../documents/rule-uses';
import { HOLE } from '../../permissions/analysis/reach';
import { matchesCommand, parseCommandPattern } from '../../permissions/matchers/command';
import { basename } from '../../text/paths';
import { code } from '../../text/wording';
import { settings } from '../examples';
import type { Rule } from '../rule';

export const broadGrant: Rule = {
  code: 'broad-grant',
  severity: 'info',
  explanation:
    'The rule names one program, but lets Claude run anything through it, as with `python -c` or `npx`. Deny rules do not see the commands that such code starts. Name the script or the subcommand that you mean.',
  wrong: settings({ permissions: { allow: ['Bash(python *)'] } }),
  right: settings({ permissions: { allow: ['Bash(python -m pytest *)'] } }),
  subjects: RULE_SUBJECTS,
  *check(document) {
    for (const use of ruleUses(document)) {
      const { tool, content, contentSpan } = use.parsed;
      const isGrant = use.behavior === 'allow' && use.subject !== 'agent-tools' && !use.site.discard;
      const opening = isGrant && tool === 'Bash' && content?.includes('*') && openingOf(content);
      if (!opening) continue;
      yield {
        span: use.spanOf(contentSpan),
        message: `This lets Claude run any code without asking, through ${code(`${opening} …`)}. Name the script or the subcommand that you mean.`,
      };
    }
  },
};

/** The start of a command that the pattern matches whatever follows, and that runs what follows. */
function openingOf(content: string): string | undefined {
  const pattern = parseCommandPattern(content);
  const program = pattern.pieces[0]?.split(' ', 1)[0] ?? '';
  return RUNS_WHAT_FOLLOWS.get(basename(program))
    ?.map((words) => `${program} ${words}`.trimEnd())
    .find((opening) => matchesCommand(pattern, `${opening} ${HOLE}`));
}
