import type { AgentEntry } from '../../effective/components/agents';
import type { SkillEntry } from '../../effective/components/skills';
import { configurationFor } from '../../effective/configuration';
import { documentAt } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';

// There can be thousands of skills and agents, and typing in one file does not change the others. So suggestions go by
// those that were there when the typing began.

function configurationAround(workspace: Workspace, file: string) {
  const document = documentAt(workspace, file);
  return document && configurationFor(workspace, document);
}

export const skillsAround = (workspace: Workspace, file: string): readonly SkillEntry[] =>
  workspace.deriveAround(configurationAround, file)?.skills ?? [];

export const agentsAround = (workspace: Workspace, file: string): readonly AgentEntry[] =>
  workspace.deriveAround(configurationAround, file)?.agents ?? [];
