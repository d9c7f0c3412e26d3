import { configurationFor, type Configuration } from '../effective/configuration';
import type { SettingEntry } from '../effective/settings/entries';
import type { Diagnostic } from '../rules/check';
import { lineage } from '../shape/site';
import { capitalized } from '../text/wording';
import { documentAt } from '../workspace/placement';
import type { Workspace } from '../workspace/workspace';

/** Hints that make an editor dim the values which another file overrides. They are no mistakes, so `check` has none. */
export function overriddenValues(workspace: Workspace, file: string): Diagnostic[] {
  const document = documentAt(workspace, file);
  const kind = document?.place.kind;
  if (!document || (kind !== 'settings' && kind !== 'mcp')) return [];
  const configuration = configurationFor(workspace, document);
  const entries =
    kind === 'mcp'
      ? configuration.mcpServers
      : configuration.settings.entries.filter((entry) => !isMerged(configuration, entry));
  return entries.flatMap(({ file: own, site, span, winner, reason = '' }) => {
    // A repeated key has a finding of its own.
    if (own !== file || !winner || lineage(site).some(({ discard }) => discard)) return [];
    const related = [{ file: winner.file, span: winner.span, message: 'This one counts.' }];
    const message = `${capitalized(reason)}.`;
    return { span, code: 'overridden', severity: 'hint', message, tag: 'unnecessary', related } as const;
  });
}

/** An item that two files list is in effect, and each of them may need it. */
function isMerged({ settings }: Configuration, { path, site, value, winner }: SettingEntry): boolean {
  if (site.key || !winner) return false;
  const list = settings.valueAt(...path);
  return Array.isArray(list) && list.includes(value);
}
