import { configurationFor } from '../../effective/configuration';
import { settings } from '../examples';
import type { Rule } from '../rule';

const LOCK = 'allowManagedPermissionRulesOnly';
const POLICY = '/etc/claude-code/managed-settings.json';

export const lockedOutRule: Rule = {
  code: 'locked-out-rule',
  severity: 'warning',
  explanation:
    "Managed settings set `allowManagedPermissionRulesOnly`, so Claude Code ignores every other file's rules. That includes the deny and ask rules, which then guard nothing.",
  wrong: { [POLICY]: { [LOCK]: true }, ...settings({ permissions: { deny: ['Read(.env)'] } }) },
  right: { [POLICY]: { [LOCK]: true, permissions: { deny: ['Read(.env)'] } } },
  kinds: ['settings'],
  *check(document, workspace) {
    if (document.place.scope === 'managed' || document.sites('permission-rule').length === 0) return;
    const configuration = configurationFor(workspace, document);
    const lock = configuration.settings.values[LOCK] && configuration.settings.originOf(LOCK);
    if (!lock) return;
    for (const { file, span, status, reason, behavior } of configuration.permissions.rules) {
      if (file !== document.file || status !== 'disabled') continue;
      yield {
        span,
        message: `Claude Code ignores this ${behavior} rule: ${reason}. Ask your administrator to add it there.`,
        related: [{ file: lock.file, span: lock.span, message: 'The lock is set here.' }],
        tag: 'unnecessary',
      };
    }
  },
};
