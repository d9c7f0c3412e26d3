import { isOn } from '#schemas/frontmatter';
import type { ConfigDocument } from '../../documents/document';
import { textAt, writtenAt, type Site } from '../../shape/site';
import { valueOf } from '../../syntax/tree';
import { slice } from '../../text/span';
import type { Fate } from '../entry';
import { droppedFile } from '../written';
import { awaitsPaths, fieldText } from './fields';

/** What the text of a skill or a command settles by itself, whatever else is configured. */
export interface SkillText {
  readonly name: string | undefined;
  /** Undefined when it has neither a description nor a body. */
  readonly description: string | undefined;
  readonly whenToUse: string | undefined;
  readonly dropped: Fate | undefined;
  readonly waiting: Fate | undefined;
  /** Only the user may invoke it. */
  readonly isManual: boolean;
  /** Only Claude may invoke it. */
  readonly isOffTheMenu: boolean;
  readonly hasHooks: boolean;
}

const MAX_FIRST_LINE = 100;

/** `listing` is the entry of a manifest that lists the command by name. */
export function readSkill(document: ConfigDocument, listing?: Site): SkillText {
  const invocable = writtenAt(document.data, 'user-invocable');
  const given = textAt(listing, 'description') ?? (document.frontmatter && fieldText(document, 'description')?.trim());
  return {
    name: fieldText(document, 'name'),
    description: given || firstLineOf(textAt(listing, 'content') ?? slice(document.text, document.body)),
    whenToUse: fieldText(document, 'when_to_use'),
    dropped: droppedFile(document),
    waiting: awaitsPaths(document),
    isManual: isOn(fieldText(document, 'disable-model-invocation')),
    // Any value but a true one hides it, a blank or a bad one too.
    isOffTheMenu: invocable !== undefined && !isOn(valueOf(invocable.node)),
    // A command that a manifest writes out has the manifest as its document, whose hooks are the plugin's.
    hasHooks: document.hasBody && document.hasAny(['hook-handler']),
  };
}

function firstLineOf(body: string): string | undefined {
  const line = /\S.*/
    .exec(body)?.[0]
    .trim()
    .replace(/^#+\s+/, '');
  if (!line) return undefined;
  return line.length > MAX_FIRST_LINE ? `${line.slice(0, MAX_FIRST_LINE - 3)}...` : line;
}
