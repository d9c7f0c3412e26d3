import { configurationAt } from '#core/effective/configuration';
import { parseCall } from '#core/permissions/call';
import { decide } from '#core/permissions/decide';
import { policyOf } from '#core/permissions/policy';
import { workspaceOf } from '../support/fixture';

export function policyFor(scenario, options) {
  const workspace = workspaceOf(scenario, options);
  return policyOf(configurationAt(workspace, workspace.startFolder));
}

/** The policy of a project whose user settings hold `permissions` and the other `settings`. */
export const policyWith = (permissions, settings = {}, options) =>
  policyFor({ files: { '~/.claude/settings.json': { permissions, ...settings } } }, options);

export const explain = (policy, text) => decide(policy, parseCall(text));

/** As `allow`, or `ask?` when it is uncertain. */
export function verdict(policy, text) {
  const { decision, certain } = explain(policy, text);
  return certain ? decision : `${decision}?`;
}
