import { configurationAt } from '#core/effective/configuration';
import { workspaceOf } from '../support/fixture';

export const USER = '~/.claude/settings.json';
export const PROJECT_FILE = '.claude/settings.json';
export const LOCAL = '.claude/settings.local.json';
export const MANAGED_FILE = '/etc/claude-code/managed-settings.json';

/** The configuration of a scenario, under its `flags`. */
export function configurationOf(scenario, options) {
  const workspace = workspaceOf(scenario, options);
  return configurationAt(workspace, workspace.startFolder, scenario.flags);
}

export const markdown = (fields, body = 'Do it.') => `---\n${fields}\n---\n${body}\n`;
