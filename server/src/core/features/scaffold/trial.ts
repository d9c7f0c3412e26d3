import { configurationAt, type Configuration } from '../../effective/configuration';
import { check, isProblem } from '../../rules/check';
import { applyEdits, touches } from '../../text/span';
import { Workspace } from '../../workspace/workspace';
import type { Blueprint } from './recipe';

/** Tries a blueprint on a copy of the workspace. Says what is wrong with the text that it adds, if anything is. */
export function objectionTo({ workspace, cwd }: Configuration, { files, edits, move }: Blueprint): string | undefined {
  // What moves is the user's own text, faults included.
  if (move) return undefined;
  const copy = new Workspace(workspace.host, cwd);
  for (const { file, text } of files) copy.setBuffer(file, text);
  for (const { file, before, edit } of edits) copy.setBuffer(file, applyEdits(before, [edit]));

  const added = [
    ...files.map(({ file, text }) => ({ file, start: 0, end: text.length })),
    ...edits.map(({ file, edit: { span, text } }) => ({ file, start: span.start, end: span.start + text.length })),
  ];
  const isAdded = (file: string, offset: number) => added.some((part) => part.file === file && touches(part, offset));
  const { sessionHooks, mcpServers } = configurationAt(copy, cwd);
  const idle = [...sessionHooks, ...mcpServers].find(
    ({ file, span, status }) => (status === 'disabled' || status === 'invalid') && isAdded(file, span.start),
  );
  if (idle) return `It would do nothing: ${idle.reason}.`;
  return added
    .flatMap(({ file }) => check(copy, file)?.filter(({ span }) => isAdded(file, span.start)) ?? [])
    .find(isProblem)?.message;
}
