// On Linux, Claude Code offers its PowerShell tool only when asked to, and only if it finds `pwsh`.
import { fromCondaForge } from '../editor/programs';
import type { Scenario } from './scenario';

const INSIDE = '/opt/powershell';

const needsPowerShell = ({ calls = [] }: Scenario) => calls.some(({ tool }) => tool === 'PowerShell');

export const powerShellMounts = (scenario: Scenario): Record<string, string> =>
  needsPowerShell(scenario) ? { [INSIDE]: fromCondaForge('powershell', '7.6.6') } : {};

export const powerShellVariables = (scenario: Scenario): Record<string, string> =>
  needsPowerShell(scenario)
    ? {
        CLAUDE_CODE_USE_POWERSHELL_TOOL: '1',
        PATH: `${process.env.PATH}:${INSIDE}/bin`,
        DOTNET_ROOT: `${INSIDE}/lib/dotnet`,
        DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
      }
    : {};
