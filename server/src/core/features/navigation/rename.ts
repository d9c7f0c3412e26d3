import type { ConfigDocument } from '../../documents/document';
import { stem } from '../../effective/components/files';
import { builtInNames, namesFor } from '../../effective/names';
import type { FileChange } from '../../rules/rule';
import { mcpServerSegment } from '../../syntax/permission-rule';
import { replaceString } from '../../syntax/strings';
import { addTo } from '../../text/groups';
import { dirname, isWithin, join } from '../../text/paths';
import { span, type Span, type TextEdit } from '../../text/span';
import { code } from '../../text/wording';
import { documentAt, isClaudeCodesOwn } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';
import type { Refusal } from '../refusal';
import { usesOf } from './references';
import { thingAt, type NamedThing } from './symbols';

export interface Renaming {
  readonly edits: ReadonlyMap<string, readonly TextEdit[]>;
  readonly changes: readonly FileChange[];
}

interface Renamable {
  readonly from: ConfigDocument;
  readonly thing: NamedThing;
  /** The part of the name that is the thing's own, without the plugin or the folders in front. */
  readonly name: string;
  readonly span: Span;
}

const namesOf = ({ nameNode, namePath }: NamedThing): string[] =>
  [nameNode?.value, namePath && stem(namePath)].filter((name) => name !== undefined);

export function renamableAt(workspace: Workspace, file: string, offset: number): Renamable | Refusal {
  const from = documentAt(workspace, file);
  const found = from && thingAt(workspace, from, offset);
  if (!found) return { refusal: 'Only your own skills, agents, output styles and MCP servers can be renamed.' };
  const { thing } = found;
  const names = namesOf(thing);
  const endsWith = (name: string) => [name, mcpServerSegment(name)].some((each) => found.name.endsWith(each));
  const name = names.find((each) => each === found.name) ?? names.find(endsWith) ?? found.name;
  return (
    whyReadOnly(workspace, thing.document) ?? {
      from,
      thing,
      name,
      span: span(Math.max(found.span.start, found.span.end - name.length), found.span.end),
    }
  );
}

export function rename(
  workspace: Workspace,
  file: string,
  offset: number,
  newName: string,
  projectFiles: Iterable<string>,
): Renaming | Refusal {
  const target = renamableAt(workspace, file, offset);
  if ('refusal' in target) return target;
  const { from, thing, name } = target;
  const edits = new Map<string, TextEdit[]>();
  if (newName === name) return { edits, changes: [] };

  const { document, nameNode, namePath } = thing;
  const moved = namePath && stem(namePath) === name ? namePath : undefined;
  const extension = moved === document.file ? '.md' : '';
  const move = moved
    ? ({ kind: 'move', from: moved, to: join(dirname(moved), newName + extension) } as const)
    : undefined;
  const refusal = whyNot(workspace, target, newName, move?.to);
  if (refusal) return { refusal };

  if (nameNode?.value === name) addTo(edits, document.file, replaceString(document.text, nameNode, newName));
  for (const { document: user, use } of usesOf(workspace, thing, from, projectFiles)) {
    const written = use.inToolName ? mcpServerSegment(name) : name;
    const prefix = use.name.slice(0, -written.length);
    // It goes by the thing's other name.
    if (!use.name.endsWith(written) || !(use.inToolName ? /^$|_$/ : /^$|:$/).test(prefix)) continue;
    // Leaving a rule behind could leave the thing unguarded.
    const readOnly = whyReadOnly(workspace, user);
    if (readOnly) return readOnly;
    addTo(edits, user.file, use.edit(prefix + newName));
  }
  return { edits, changes: move ? [move] : [] };
}

function whyReadOnly({ host: { places } }: Workspace, document: ConfigDocument): Refusal | undefined {
  const { file } = document;
  return isClaudeCodesOwn(places, document) || isWithin(places.managedDir, file)
    ? { refusal: `The name stands in ${code(file)}, which is not for an editor to change.` }
    : undefined;
}

function whyNot(
  workspace: Workspace,
  { thing, name }: Renamable,
  newName: string,
  newPath: string | undefined,
): string | undefined {
  const { kind, document } = thing;
  const malformed = whyMalformed(kind, newName);
  if (malformed) return malformed;
  const isTaken = namesFor(workspace, document, { kind, inToolName: false }).some((index) =>
    [...index].some(
      ([full, each]) =>
        each.document.file === document.file && full.endsWith(name) && index.has(full.slice(0, -name.length) + newName),
    ),
  );
  const isOtherName = namesOf(thing).includes(newName);
  if ((isTaken && !isOtherName) || (newPath && workspace.host.kindOf(newPath))) return `${code(newName)} is taken.`;
  return document.place.scope !== 'plugin' && builtInNames(kind).includes(newName)
    ? `${code(newName)} is the name of a built-in one.`
    : undefined;
}

/** Names also stand in rules, matchers and the names of tools, where any other character means something. */
const PLAIN_NAME = /^[A-Za-z\d]+(?:[-_][A-Za-z\d]+)*$/;
const STYLE_NAME = /^\S(?:[^/\\\n]*\S)?$/;

function whyMalformed(kind: NamedThing['kind'], name: string): string | undefined {
  if (kind === 'output-style') return STYLE_NAME.test(name) ? undefined : 'A name has no slashes.';
  return PLAIN_NAME.test(name) ? undefined : 'A name is letters and digits, with `-` or `_` between them.';
}
