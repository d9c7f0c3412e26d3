import { configurationAt, plain, planChange, viewTree, type Plan } from '#core/index';
import { Lines } from '#core/text/lines';
import { changeRequest, type ChangeParams, type ChangeReply, type FileEdit } from '#protocol';
import { changeOrQuestion } from './questions';
import type { Feature, Session } from './session';
import { toPath } from './uris';

export const changes: Feature = (session) => {
  session.connection.onRequest<ChangeReply, void>(changeRequest, (params: ChangeParams) => replyTo(session, params));
  return {};
};

function replyTo(session: Session, { directory, wish }: ChangeParams): ChangeReply {
  const cwd = toPath(directory);
  if (cwd === undefined) return { kind: 'refusal', message: 'Only a folder on the disk has settings.' };
  const configuration = configurationAt(session.workspace, cwd);
  const item = wish.row && viewTree(session.workspace, wish.row.view, cwd).item(wish.row.id);
  const next = changeOrQuestion(configuration, wish, item);
  if (!('change' in next)) return next;

  const plan = planChange(configuration, next.change);
  if ('refusal' in plan) return { kind: 'refusal', message: plain(plan.refusal) };
  const warnings = plan.warnings.map(plain);
  if (warnings.some((warning) => !wish.accepted?.includes(warning))) return { kind: 'confirm', warnings };
  return toReply(session, plan);
}

const toReply = (session: Session, { edits, summary }: Plan): ChangeReply => ({
  kind: 'plan',
  summary: plain(summary),
  edits: edits.map((edit) => toFileEdit(session, edit)),
});

export const toFileEdit = (session: Session, { file, before, edit }: Plan['edits'][number]): FileEdit => ({
  uri: session.uriOf(file),
  before: before.replace(/^\uFEFF/, ''),
  range: new Lines(before).rangeOf(edit.span),
  newText: edit.text,
});
