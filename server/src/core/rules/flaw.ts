// What most rules have to say: why something fails, and what to write in its place.
import type { ConfigDocument } from '../documents/document';
import type { Host } from '../text/host';
import { shorten } from '../text/paths';
import type { TextEdit } from '../text/span';
import { code } from '../text/wording';
import { changeTo } from './fixes';
import type { Finding } from './rule';

export interface Flaw {
  /** A clause. */
  readonly cause: string;
  /** The text that was plainly meant. */
  readonly meant?: string;
}

/** A finding whose place the caller knows. */
export type Verdict = Omit<Finding, 'span'>;

/** Ends the sentence `problem`. Where something was meant, it says to write that, and offers to. */
export const withCure = (problem: string, meant: string | undefined, edit: (meant: string) => TextEdit): Verdict => ({
  message: `${problem}.${meant ? ` Write ${code(meant)}.` : ''}`,
  fixes: () => (meant ? [changeTo(meant, edit(meant))] : []),
});

/** A path for a message, as it is seen from the project or the plugin of the document. */
export const shownPath = (path: string, { place }: ConfigDocument, host: Host): string =>
  code(shorten(path, place.root, host.places.home));
