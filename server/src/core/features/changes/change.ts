import type { Written } from '../../effective/written';
import type { Behavior } from '../../syntax/permission-rule';
import type { TextEdit } from '../../text/span';
import type { WritableScope } from './destinations';

export type Change =
  | { readonly kind: 'add-rule'; readonly rule: string; readonly behavior: Behavior; readonly scope: WritableScope }
  /** A list in `value` is added to the list that is there. */
  | {
      readonly kind: 'add-setting';
      readonly path: readonly string[];
      readonly value: unknown;
      readonly scope: WritableScope;
    }
  | { readonly kind: 'remove'; readonly entry: Written }
  /** `behavior` puts a rule into another list. */
  | { readonly kind: 'move'; readonly entry: Written; readonly scope: WritableScope; readonly behavior?: Behavior };

export interface FileEdit {
  readonly file: string;
  /** The text that the edit applies to. A file that does not exist yet is to be created with it. */
  readonly before: string;
  readonly edit: TextEdit;
}

/** Its sentences are Markdown. */
export interface Plan {
  /** In the order in which to save them: the file that gains a value comes before the one that loses it. */
  readonly edits: readonly FileEdit[];
  /** What the user must agree to first. */
  readonly warnings: readonly string[];
  /** What was done, to say afterwards. */
  readonly summary: string;
}

/** A value on its way into a file. */
export interface Arrival {
  readonly path: readonly string[];
  /** An item of a list is a list of one. */
  readonly value: unknown;
  readonly scope: WritableScope;
  readonly file: string;
  /** Where it is written now, if it is moved. */
  readonly source?: Written;
}
