import { TEAM_CONFIG_FILE } from '#schemas/team-config';
import { gitignoreEntries, lastMatch } from '../permissions/matchers/gitignore';
import { keptAt, keptChildren, stringsIn, textAt } from '../shape/site';
import { below, dirname, join } from '../text/paths';
import type { Workspace } from '../workspace/workspace';
import type { Severity } from './rule';

/** What a team has decided about our findings. */
export interface TeamPolicy {
  readonly levels: ReadonlyMap<string, Severity | 'off'>;
  ignores(file: string): boolean;
}

const DEFAULT_POLICY: TeamPolicy = { levels: new Map(), ignores: () => false };

/** From the nearest `.claude-config.json` at or above the file. */
export const teamPolicyFor = (workspace: Workspace, file: string): TeamPolicy =>
  workspace.derive(policyIn, dirname(file));

function policyIn(workspace: Workspace, folder: string): TeamPolicy {
  const document = workspace.document(join(folder, TEAM_CONFIG_FILE), {
    kind: 'team-config',
    scope: 'project',
    root: folder,
  });
  if (!document) return dirname(folder) === folder ? DEFAULT_POLICY : teamPolicyFor(workspace, folder);
  const ignored = gitignoreEntries(stringsIn(keptAt(document.data, 'ignore')).map(({ node }) => node.value));
  const levels = keptChildren(keptAt(document.data, 'rules')).map(
    (site) => [site.key?.value ?? '', textAt(site) as Severity | 'off'] as const,
  );
  return { levels: new Map(levels), ignores: (file) => lastMatch(ignored, below(folder, file) ?? '') !== undefined };
}
