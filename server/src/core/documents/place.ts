import type { SettingsScope } from '#schemas/facts';
import type { FileKind } from '#schemas/files';

export type Scope = SettingsScope | 'plugin';

/** What a file is to Claude Code, which follows from where it lies. */
export interface Place {
  readonly kind: FileKind;
  readonly scope: Scope;
  /** The folder that it belongs to: its project, its plugin, the user's folder or the managed one. */
  readonly root: string;
}

export const samePlace = (a: Place, b: Place): boolean => a.kind === b.kind && a.scope === b.scope && a.root === b.root;

export const isOfProject = (scope: Scope): boolean => scope === 'project' || scope === 'local';
