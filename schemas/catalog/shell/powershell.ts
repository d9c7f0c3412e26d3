import { byName } from '../names';

export interface Cmdlet {
  /** Separated by spaces. */
  readonly aliases?: string;
  /** Absent: it needs a rule. `none` and `read` run without one. */
  readonly access?: 'none' | 'read' | 'write';
  /** Whether acceptEdits mode runs it without a rule. */
  readonly edits?: true;
}

export const REMOVE_ITEM = 'remove-item';

/** In lower case, as PowerShell ignores case. */
export const CMDLETS = byName<Cmdlet>({
  'get-childitem': { aliases: 'gci ls dir', access: 'read' },
  'get-content': { aliases: 'gc cat type', access: 'read' },
  'get-item': { aliases: 'gi', access: 'read' },
  'resolve-path': { aliases: 'rvpa', access: 'read' },
  'select-string': { aliases: 'sls', access: 'read' },
  'set-location': { aliases: 'cd sl chdir', access: 'read' },
  'test-path get-filehash': { access: 'read' },
  'get-location': { aliases: 'pwd gl', access: 'none' },
  'write-output': { aliases: 'echo write', access: 'none' },
  'select-object': { aliases: 'select', access: 'none' },
  'measure-object': { aliases: 'measure', access: 'none' },
  'format-table': { aliases: 'ft', access: 'none' },
  'start-sleep': { aliases: 'sleep', access: 'none' },
  'write-host get-date join-path sort-object out-string out-null': { access: 'none' },
  'set-content': { access: 'write', edits: true },
  'add-content': { aliases: 'ac', access: 'write', edits: true },
  'clear-content': { aliases: 'clc', access: 'write', edits: true },
  [REMOVE_ITEM]: { aliases: 'rm del erase rd ri rmdir', access: 'write', edits: true },
  'copy-item': { aliases: 'cp copy cpi', access: 'write' },
  'move-item': { aliases: 'mv move mi', access: 'write' },
  'rename-item': { aliases: 'ren rni', access: 'write' },
  'new-item': { aliases: 'ni', access: 'write' },
  'out-file': { access: 'write' },
  'invoke-webrequest': { aliases: 'iwr' },
  'invoke-restmethod': { aliases: 'irm' },
  'invoke-expression': { aliases: 'iex' },
  'invoke-command': { aliases: 'icm' },
  'get-process': { aliases: 'ps gps' },
  'start-process': { aliases: 'start saps' },
  'stop-process': { aliases: 'kill spps' },
  'where-object': { aliases: 'where ?' },
  'foreach-object': { aliases: 'foreach %' },
});

/** Parameters whose value is not a path. */
export const TEXT_PARAMETER = /^-(value|pattern|filter|include|exclude|tail|totalcount|depth|itemtype|encoding)$/i;

/** A cmdlet with such a verb may be read-only although it has not been observed. */
export const READING_VERB = /^(get|test|select|format|convert\w*|where|group|split|compare)-/;
