import type { ConfigDocument } from '../../documents/document';
import type { SkillEntry } from '../../effective/components/skills';
import type { Configuration } from '../../effective/configuration';
import { isLoaded } from '../../effective/entry';
import { textAt, writtenAt } from '../../shape/site';
import { FENCE } from '../../syntax/frontmatter';
import { afterBom, indentationAt, lineAround, lineBreakOf } from '../../text/lines';
import { basename, dirname, join, relative } from '../../text/paths';
import { applyEdits, editBetween, span, type TextEdit } from '../../text/span';
import { code } from '../../text/wording';
import { bodyPaths } from '../../workspace/linked-files';
import { CONFIG_FOLDER } from '../../workspace/placement';
import { shortPath } from '../phrases';
import { takenSkillName } from './markdown-files';
import { occupiedPath } from './names';
import { inYaml } from './quoting';
import { pick, refuse, type Blueprint, type Dialogue } from './recipe';
import { SKILL_FILE } from '../../workspace/plugin-layout';

export const isConvertible = ({ kind, scope }: SkillEntry): boolean =>
  kind === 'command' && (scope === 'project' || scope === 'user');

/** Moves the file. Its text changes only where that keeps its name and its links. */
export function* convertCommand(configuration: Configuration): Dialogue<Blueprint> {
  const options = configuration.skills.filter(isConvertible).map((command) => {
    const { file, id } = command;
    return { key: file, label: `/${id}`, description: shortPath(configuration, file), command };
  });
  if (options.length === 0) return yield* refuse('There are no commands in `.claude/commands`, here or in your home.');
  const { command } = yield* pick('file', 'Which command?', options);
  const { id, file, document, scope } = command;
  const { root } = document.place;
  // Windows allows no colon in a folder's name.
  const folder = join(scope === 'user' ? root : join(root, CONFIG_FOLDER), 'skills', id.replaceAll(':', '-'));
  const obstacle = obstacleTo(configuration, command, folder);
  if (obstacle) return yield* refuse(obstacle);

  const to = join(folder, SKILL_FILE);
  const { text } = document;
  const after = applyEdits(text, [
    ...naming(document, id, basename(folder)),
    ...relinking(configuration, document, folder),
  ]);
  return {
    files: [],
    edits: [{ file, before: text, edit: editBetween(text, after) }],
    move: { from: file, to },
    cursor: { file: to, span: span(0) },
    summary: `${code(`/${id}`)} is now a skill, and can keep other files in ${code(shortPath(configuration, folder))}.`,
  };
}

/** Whatever would make the skill behave otherwise than the command. */
function obstacleTo(configuration: Configuration, command: SkillEntry, folder: string): string | undefined {
  const { workspace, settings } = configuration;
  const { id, file, document, status, reason } = command;
  const fault = document.refusal ?? document.syntax.faults[0];
  if (fault) return `Mend the command first: ${fault.cause}.`;
  if (!isLoaded(command) && status !== 'disabled') return `The command is not in effect: ${reason}.`;
  if (basename(file).toLowerCase() === 'skill.md')
    return 'It already has the form of a skill. Move its whole folder to `skills`.';
  if (workspace.host.list(dirname(file)).some(({ name, isLink }) => isLink && name === basename(file)))
    return 'It is a link, which might lead nowhere from another folder.';
  if (writtenAt(document.root, 'paths'))
    return 'Remove `paths` first. A command ignores it, but it would keep a skill out of the menu.';
  if (id !== basename(folder) && settings.values.skillOverrides?.[id])
    return `Remove ${code(id)} from \`skillOverrides\` first. The skill will go by ${code(basename(folder))} there.`;
  if (id !== basename(folder) && (/\s/.test(id) || document.text.charAt(document.root.node.span.start) === '{'))
    return `A skill cannot keep the name ${code(id)} with this file as it is. Move it by hand.`;
  return occupiedPath(configuration, folder) ?? takenSkillName(configuration, basename(folder), file);
}

/** A command is named after its path, whatever `name` says. A skill takes `name`, or else its folder's. */
function naming({ root, text, frontmatter }: ConfigDocument, id: string, folder: string): TextEdit[] {
  const [written, field, lineBreak] = [writtenAt(root, 'name'), `name: ${inYaml(id)}`, lineBreakOf(text)];
  if (written ? textAt(root, 'name') === id : id === folder) return [];
  if (written?.key) {
    const { start } = written.key.span;
    const end = start + text.slice(start, Math.max(written.node.span.end, written.key.span.end + 1)).trimEnd().length;
    const former = textAt(root, 'name')?.replaceAll(/\s+/g, ' ').trim();
    const isLast = text.slice(end, lineAround(text, end).end).trim() === '';
    return [{ span: span(start, end), text: former && isLast ? `${field} # was: ${former}` : field }];
  }
  if (!frontmatter) return [{ span: span(afterBom(text)), text: [FENCE, field, FENCE, '', ''].join(lineBreak) }];
  const indentation = indentationAt(text, root.children[0]?.key?.span.start ?? 0);
  return [{ span: span(frontmatter.start), text: indentation + field + lineBreak }];
}

const relinking = ({ workspace }: Configuration, document: ConfigDocument, folder: string): TextEdit[] =>
  bodyPaths(workspace, document)
    .filter(({ via, target }) => via === 'link' && workspace.host.kindOf(target))
    .map((link) => {
      const path = link.target === document.file ? SKILL_FILE : relative(folder, link.target);
      return { span: link.span, text: path.replaceAll(/[\s()%#?<>]/g, percentEncoded) };
    });

const percentEncoded = (character: string) => ({ '(': '%28', ')': '%29' })[character] ?? encodeURIComponent(character);
