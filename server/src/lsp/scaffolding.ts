import { plain, scaffold, type Blueprint, type Progress } from '#core/index';
import { Lines } from '#core/text/lines';
import { applyEdits } from '#core/text/span';
import { scaffoldRequest, type ScaffoldParams, type ScaffoldReply } from '#protocol';
import { toFileEdit } from './file-edits';
import type { Feature, Session } from './session';
import { toPath } from './uris';

type Next = ScaffoldReply['next'];

export const scaffolding: Feature = (session) => {
  session.onRequest(scaffoldRequest, (params): ScaffoldReply => {
    const progress = freshProgress(session, params);
    if (!progress) return { next: { kind: 'refusal', message: 'The folder is not on the disk.' }, warnings: {} };
    const { next, warnings } = progress;
    return {
      next: toNext(session, next),
      warnings: Object.fromEntries(Object.entries(warnings).map(([field, text]) => [field, text && plain(text)])),
    };
  });
  return {};
};

/** The report of a change on disk comes late, and an edit to the old text would bring a deleted file back. */
function freshProgress(session: Session, params: ScaffoldParams): Progress | undefined {
  const progress = progressOf(session, params);
  const edits = progress && 'edits' in progress.next ? progress.next.edits : [];
  for (const { file } of edits) session.workspace.invalidate(file);
  return edits.length > 0 ? progressOf(session, params) : progress;
}

function progressOf(session: Session, { directory, recipe, answers }: ScaffoldParams): Progress | undefined {
  const configuration = session.configurationIn(directory);
  return configuration && scaffold(configuration, recipe, { ...answers, file: answers.file && toPath(answers.file) });
}

function toNext(session: Session, next: Progress['next']): Next {
  if ('refusal' in next) return { kind: 'refusal', message: plain(next.refusal) };
  if ('cursor' in next) return toBlueprint(session, next);
  const { field, prompt } = next;
  if (next.kind === 'input') {
    const { example, problem } = next;
    return { kind: 'input', field, prompt: plain(prompt), example, problem: problem && plain(problem) };
  }
  const choices = next.options.map(({ key, label, description, detail }) => ({
    label,
    description,
    detail: detail && plain(detail),
    answer: field === 'file' ? session.uriOf(key) : key,
  }));
  return { kind: 'pick', field, prompt, choices };
}

function toBlueprint(session: Session, { files, edits, move, cursor, summary }: Blueprint): Next {
  const edited = edits.map(({ file, before, edit }) => ({ file, text: applyEdits(before, [edit]) }));
  const shown = [...files, ...edited].find(({ file }) => file === cursor.file);
  return {
    kind: 'blueprint',
    files: files.map(({ file, ...content }) => ({ uri: session.uriOf(file), ...content })),
    edits: edits.map((edit) => toFileEdit(session, edit)),
    move: move && { from: session.uriOf(move.from), to: session.uriOf(move.to) },
    cursor: { uri: session.uriOf(cursor.file), range: new Lines(shown?.text ?? '').rangeOf(cursor.span) },
    summary: plain(summary),
  };
}
