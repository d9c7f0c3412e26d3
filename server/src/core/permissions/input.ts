import type { PermissionMode } from '#schemas/catalog/modes';
import type { Origin } from '../effective/entry';
import type { Behavior } from '../syntax/permission-rule';
import type { Host } from '../text/host';

export interface PolicyRule extends Origin {
  readonly behavior: Behavior;
  /** As in a settings file. */
  readonly rule: string;
}

export interface PolicyHook extends Origin {
  readonly event: string;
  readonly matcher?: string;
  readonly handler: { readonly if?: unknown; readonly async?: unknown };
}

export interface PolicySkill {
  /** Its folder's name and the one it gives itself. A rule may use either. */
  readonly names: readonly string[];
  /** Whether it brings tool lists or hooks of its own, and so needs approval. */
  readonly privileged: boolean;
}

/** Everything that a decision depends on. */
export interface PolicyInput {
  readonly host: Host;
  /** Where Claude Code starts. */
  readonly cwd: string;
  readonly mode: PermissionMode;
  /** The rules in effect, each file's in their order. */
  readonly rules: readonly PolicyRule[];
  /** The additional working directories. */
  readonly directories: readonly string[];
  /** Where Claude keeps its notes on the project. */
  readonly memoryFolders?: readonly string[];
  /** Set by `blockReadsOutsideWorkingDirectories`: the additional directories that still count for reading. */
  readonly readsConfinedTo?: readonly string[];
  /** The same for `blockFileToolReadsOutsideWorkingDirectories`, which leaves shell commands alone. */
  readonly fileToolReadsConfinedTo?: readonly string[];
  /** The same for `blockWritesOutsideWorkingDirectories`. */
  readonly writesConfinedTo?: readonly string[];
  /** A setting in force that redraws the working directories, in a way that decisions do not follow. */
  readonly redrawnBy?: string;
  readonly denyInsteadOfPrompting?: boolean;
  readonly webFetchAllowRulesSkipAsk?: boolean;
  /** Whether plan mode hands prompts to auto mode's classifier. */
  readonly classifiesPlans?: boolean;
  /** Absent unless it is enabled. */
  readonly sandbox?: {
    readonly autoAllowBashIfSandboxed?: boolean;
    readonly allowUnsandboxedCommands?: boolean;
    readonly excludedCommands?: readonly string[];
  };
  readonly hooks: readonly PolicyHook[];
  readonly skillNamed: (name: string) => PolicySkill | undefined;
}
