import type { PermissionMode } from '#schemas/catalog/modes';
import { ConfigDocument } from '../documents/document';
import type { Place } from '../documents/place';
import { splitRules } from '../syntax/permission-rule';
import { dirname } from '../text/paths';
import type { Workspace } from '../workspace/workspace';

/** Claude Code's own flags, for asking "what if". Paths are absolute. */
export interface Flags {
  /** A settings file, or the JSON itself. */
  readonly settings?: string;
  readonly allowedTools?: readonly string[];
  readonly disallowedTools?: readonly string[];
  /** A valid JSON object: agents by name. */
  readonly agents?: string;
  readonly permissionMode?: PermissionMode | 'manual';
  readonly addDir?: readonly string[];
}

/** Stands for the file of a value that was given as a flag. */
export const COMMAND_LINE = '<command line>';

export const isInlineJson = (value: string): boolean => /^\s*\{/.test(value);

export const inlineDocument = (kind: Place['kind'], cwd: string, text: string): ConfigDocument =>
  new ConfigDocument(COMMAND_LINE, { kind, scope: 'flag', root: cwd }, { text });

export function flagSettings(workspace: Workspace, cwd: string, { settings }: Flags): ConfigDocument | undefined {
  if (settings === undefined) return undefined;
  if (isInlineJson(settings)) return inlineDocument('settings', cwd, settings);
  return workspace.document(settings, { kind: 'settings', scope: 'flag', root: dirname(settings) });
}

/** The flags about permissions, as the settings that would say the same. They are no part of the merged settings. */
export function permissionFlags(cwd: string, flags: Flags): ConfigDocument | undefined {
  const rules = (lists?: readonly string[]) => lists?.flatMap(splitRules).map(({ text }) => text);
  const permissions = {
    allow: rules(flags.allowedTools),
    deny: rules(flags.disallowedTools),
    defaultMode: flags.permissionMode,
    additionalDirectories: flags.addDir,
  };
  return Object.values(permissions).some(Boolean)
    ? inlineDocument('settings', cwd, JSON.stringify({ permissions }))
    : undefined;
}
