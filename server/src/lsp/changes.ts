import { destinations, plain, planChange, viewTree, type Plan } from '#core/index';
import { changeRequest, type ChangeParams, type ChangeReply } from '#protocol';
import { toFileEdit } from './file-edits';
import { changeOrQuestion } from './questions';
import type { Feature, Session } from './session';

export const changes: Feature = (session) => {
  session.onRequest(changeRequest, (params) => replyTo(session, params));
  return {};
};

/** The report of a change on disk comes late, and a plan made from the old text would bring a deleted file back. */
function rereadSettings(session: Session, directory: string): void {
  const configuration = session.configurationIn(directory);
  for (const { file } of configuration ? destinations(configuration) : []) session.workspace.invalidate(file);
}

function replyTo(session: Session, { directory, wish }: ChangeParams): ChangeReply {
  rereadSettings(session, directory);
  const configuration = session.configurationIn(directory);
  if (!configuration) return { kind: 'refusal', message: 'Only a folder on the disk has settings.' };
  const item = wish.row && viewTree(session.workspace, wish.row.view, configuration.cwd).item(wish.row.id);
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
