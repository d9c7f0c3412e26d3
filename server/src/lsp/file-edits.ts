import type { Plan } from '#core/index';
import { Lines } from '#core/text/lines';
import type { FileEdit } from '#protocol';
import type { Session } from './session';

/** A file's text as an editor holds it. */
export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');

export const toFileEdit = (session: Session, { file, before, edit }: Plan['edits'][number]): FileEdit => ({
  uri: session.uriOf(file),
  before: withoutBom(before),
  range: new Lines(before).rangeOf(edit.span),
  newText: edit.text,
});
