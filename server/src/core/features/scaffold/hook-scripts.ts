// The scripts of new hooks, each in a language that the system runs without anything installed.
import type { HookEvent } from '#schemas/catalog/events';
import type { Platform } from '../../text/host';
import { inPowerShell, inShell } from './quoting';

/** A check of one field of a tool call. A handler's `if` cannot do this: it also fires on any call that it cannot read. */
interface Guard {
  /** The names that tools give the field. */
  readonly fields: readonly string[];
  readonly isPath: boolean;
  /** What the field must not contain. */
  readonly text: string;
  /** One line. It stands where nothing needs quoting, since the user will rewrite it. */
  readonly reason: string;
}

/** Where a script lies: a path that starts with the value of a variable, or a whole one. */
export interface ScriptPath {
  readonly variable?: string;
  readonly rest: string;
}

interface Dialect {
  readonly extension: string;
  /** Its `placeholder` is what the user will want to rewrite. */
  guard(guard: Guard): Script;
  blank(name: string, event: HookEvent): Script;
  /** It names the interpreter, so that it still works where a checkout has lost the script's mode. */
  handler(path: ScriptPath): { command: string; args?: string[] };
}

export interface Script {
  readonly lines: readonly string[];
  readonly placeholder: string;
}

const GUARD_NOTE = '# Exit code 2 blocks the call and shows Claude the reason. Exit code 1 does not.';
const PLACEHOLDER = '# Your commands go here.';

const header = (name: string, { help, exitTwo }: HookEvent) => [
  `# ${name}: ${help}`,
  `# What exit code 2 does: ${exitTwo}`,
];

const sh: Dialect = {
  extension: 'sh',
  guard: ({ fields, isPath, text, reason }) => ({
    placeholder: reason,
    lines: [
      '#!/bin/sh',
      GUARD_NOTE,
      '',
      '# The call arrives as JSON. The value keeps JSON\'s escapes, so a quote in it reads \\".',
      String.raw`value=$(sed -nE 's/.*"(${fields.join('|')})": *"(([^"\\]|\\.)*)".*/\2/p'${isPath ? String.raw` | sed 's|\\\\|/|g'` : ''})`,
      '',
      'case $value in',
      `  (*${inShell(JSON.stringify(text).slice(1, -1))}*)`,
      "    cat >&2 <<'REASON'",
      reason,
      'REASON',
      '    exit 2',
      '    ;;',
      'esac',
    ],
  }),
  blank: (name, event) => ({
    placeholder: PLACEHOLDER,
    lines: ['#!/bin/sh', ...header(name, event), '', 'event=$(cat) # as JSON', '', PLACEHOLDER],
  }),
  handler: ({ variable, rest }) => ({
    command: `sh "${variable ? `$${variable}` : ''}${rest.replaceAll(/["$`\\]/g, '\\$&')}"`,
  }),
};

/** Without a BOM, Windows PowerShell reads a script in the system's code page. */
const BOM = '\uFEFF';
const READ_EVENT = '$hook = [IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd() | ConvertFrom-Json';

const powerShell: Dialect = {
  extension: 'ps1',
  guard: ({ fields, isPath, text, reason }) => ({
    placeholder: reason,
    lines: [
      BOM + GUARD_NOTE,
      '',
      READ_EVENT,
      `$value = "${fields.map((field) => `$($hook.tool_input.${field})`).join('')}"${isPath ? ".Replace('\\', '/')" : ''}`,
      '',
      `if ($value.IndexOf(${inPowerShell(text)}, [StringComparison]::OrdinalIgnoreCase) -ge 0) {`,
      "  [Console]::Error.WriteLine(@'",
      reason,
      "'@)",
      '  exit 2',
      '}',
    ],
  }),
  blank: (name, event) => ({
    placeholder: PLACEHOLDER,
    lines: [BOM + header(name, event).join('\n'), '', READ_EVENT, '', PLACEHOLDER],
  }),
  handler: ({ variable, rest }) => ({
    command: 'powershell.exe',
    args: ['-NoProfile', '-ExecutionPolicy', 'Bypass', '-File', `${variable ? `\${${variable}}` : ''}${rest}`],
  }),
};

export const dialectOf = (platform: Platform): Dialect => (platform === 'win32' ? powerShell : sh);
