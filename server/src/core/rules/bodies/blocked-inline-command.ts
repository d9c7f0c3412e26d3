import { once } from '#schemas/facts';
import type { ConfigDocument } from '../../documents/document';
import { ruleUses } from '../../documents/rule-uses';
import { fieldText } from '../../effective/components/fields';
import { configurationFor } from '../../effective/configuration';
import { compilePolicy, type Policy } from '../../permissions/compile';
import { decide } from '../../permissions/decide';
import { policyOf } from '../../permissions/policy';
import { isKept } from '../../shape/site';
import { perObject, perString } from '../../text/memo';
import { code } from '../../text/wording';
import { locate } from '../../workspace/locate';
import type { Workspace } from '../../workspace/workspace';
import { markdown, SKILL } from '../examples';
import type { Rule } from '../rule';
import { inlineCommands } from './body';

const example = (...fields: string[]) => ({
  [SKILL]: markdown(['description: Drafts release notes.', ...fields], 'The changes: !`make changes`'),
});

const ARGUMENT = /\$(?:ARGUMENTS(?:\[\d+\])?|\d)/g;

export const blockedInlineCommand: Rule = {
  code: 'blocked-inline-command',
  severity: 'info',
  explanation:
    'A `` !`command` `` never prompts: unless a rule allows it, the whole skill fails. That holds inside a code block too. It is a note while your own settings could still allow it, and a warning when a deny or an ask rule matches.',
  wrong: example(),
  right: example('allowed-tools: Bash(make changes)'),
  kinds: ['skill', 'command'],
  *check(document, workspace) {
    const commands = inlineCommands(document);
    if (commands.length === 0 || /powershell/i.test(fieldText(document, 'shell') ?? '')) return;
    const policy = policyOf(configurationFor(workspace, document));
    const granted = once(() => withGrants(policy, document, workspace));
    for (const { groups, span } of commands) {
      const command = expand(groups.line ?? '', document, workspace).replaceAll(ARGUMENT, 'x');
      const unaided = decider(policy)(command);
      const { decision, certain, rule } = unaided.decision === 'ask' ? decider(granted())(command) : unaided;
      if (decision === 'allow' || !certain) continue;
      const failure = `This ${document.facts.noun} fails when it is invoked`;
      yield rule && rule.behavior !== 'allow'
        ? {
            span,
            severity: 'warning',
            message: `${failure}: the ${rule.behavior} rule ${code(rule.rule)} stops this command.`,
            related: [{ file: rule.file, span: rule.span, message: 'The rule' }],
          }
        : {
            span,
            message: `${failure}, unless a rule allows this command, as in \`allowed-tools\`. It never prompts.`,
          };
    }
  },
};

const expand = (text: string, document: ConfigDocument, workspace: Workspace) =>
  text.replaceAll(
    /\$\{CLAUDE_\w+\}/g,
    (variable) => locate(workspace, document, variable, { part: 'body', hasShell: false })?.target ?? 'x',
  );

/** The same few commands, such as `git status`, open many skills. */
const decider = perObject((policy: Policy) =>
  perString((command) => decide(policy, { tool_name: 'Bash', tool_input: { command: command.trim() } })),
);

function withGrants(policy: Policy, document: ConfigDocument, workspace: Workspace): Policy {
  const { file, place } = document;
  const grants = ruleUses(document)
    .filter(({ subject, site }) => subject === 'granted-rules' && isKept(site))
    .map((use) => {
      const rule = expand(use.text, document, workspace);
      return { behavior: use.behavior, rule, scope: place.scope, file, span: use.spanOf() };
    });
  return grants.length > 0 ? compilePolicy({ ...policy, rules: [...policy.rules, ...grants] }) : policy;
}
