// The commands that change files in ways that Claude Code understands, and `sed`, which may or may not.
import { EDITING_COMMANDS } from '#schemas/catalog/shell/files';
import { SED } from '#schemas/catalog/shell/read-only';
import type { ShellCommand } from '../../syntax/shell';
import { anyMatches, hasGlob, isFlag, nameOf, operandsOf, type Words } from './words';
import { checkedWords } from './wrappers';

/** Whether acceptEdits mode runs it without a rule. */
export function isSimpleEdit(command: ShellCommand): boolean {
  if (/^env$|\//.test(nameOf(command.words))) return false;
  const words = checkedWords(command);
  if (nameOf(words) === 'sed') return effectOfSed(words) !== 'unknown';
  const editor = EDITING_COMMANDS.get(nameOf(words));
  if (!editor || (editor.refusesWrappers && words !== command.words)) return false;
  return !anyMatches(words, editor.refuses);
}

/** Claude Code understands printing lines by number, and one plain substitution, which in files counts as an edit. */
export function effectOfSed(words: Words): 'reads' | 'edits' | 'unknown' {
  const { printing, substituting } = SED;
  const flags = words.filter(isFlag);
  const [script = '', file] = operandsOf(words).map(({ value }) => value);
  const hasOnly = (pattern: RegExp): boolean => flags.every(({ value }) => pattern.test(value));
  if (hasGlob(words)) return 'unknown';
  if (printing.script.test(script)) {
    return hasOnly(printing.flags) && anyMatches(flags, printing.needs) ? 'reads' : 'unknown';
  }
  if (!substituting.script.test(script) || substituting.refuses.test(script) || !hasOnly(substituting.flags)) {
    return 'unknown';
  }
  return file !== undefined || anyMatches(flags, substituting.inPlace) ? 'edits' : 'reads';
}
