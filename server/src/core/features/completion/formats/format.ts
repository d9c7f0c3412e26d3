import type { ConfigDocument } from '../../../documents/document';
import type { TextEdit } from '../../../text/span';
import type { Draft, DraftEntry } from '../draft';
import type { Slot } from '../slot';

/** All that completion knows of JSON or of YAML: how to make half-typed text parse, and how to write. */
export interface Format {
  slotAt(document: ConfigDocument, offset: number): Slot | undefined;
  /** `text` is the real text of the file. */
  writerFor(slot: Slot, text: string): Writer;
}

/** Gives the text that takes the place of one slot's token. */
export interface Writer {
  /** Whether the slot's string can take this value without other quotes than it has. */
  holds(value: string): boolean;
  string(value: string): string;
  /** Undefined when the value cannot stand here. */
  value(draft: Draft): string | undefined;
  entries(entries: readonly DraftEntry[]): string;
  /** Whether the slot is a key that has its colon, and perhaps a value, already. */
  readonly isRename: boolean;
  /** Whether the first key of an object may be written in place of this value. */
  readonly takesKeys: boolean;
  /** What must come right after the token, and elsewhere, for the file to parse. */
  readonly suffix: string;
  readonly otherEdits: readonly TextEdit[];
}
