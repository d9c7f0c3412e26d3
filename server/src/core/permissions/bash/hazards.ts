import {
  FIXED_OPERANDS,
  HAZARDS,
  LINE_LIKE_A_COMMENT,
  PROCESS_ENVIRONMENT,
  type Hazard,
} from '#schemas/catalog/shell/hazards';
import type { ShellCommand } from '../../syntax/shell';
import { code } from '../../text/wording';
import { anyMatches, baseNameOf, hasGlob, isComputed, nameOf, operandsOf, valuesOf, type Words } from './words';
import { checkedWords, fedProgram, isUnderstood, unwrap } from './wrappers';

/** Why no prefix or wildcard rule allows a command, as a sentence. */
export function hazardOf(command: ShellCommand): string | undefined {
  const words = checkedWords(command);
  const [name, rest] = [nameOf(words), words.slice(1)];
  if (PROCESS_ENVIRONMENT.test(valuesOf(rest))) return 'It names the environment of a process, which may hold secrets.';
  if (words.some(({ literal }) => LINE_LIKE_A_COMMENT.test(literal))) {
    return 'A line that starts with `#` inside quotes could hide arguments from Claude Code.';
  }
  const computed = fixedOperands(name, rest).find(isComputed);
  if (computed) return `${code(name)} could take ${code(computed.text)} for code, which is not known before it runs.`;
  if (name === 'printf' && operandsOf(words)[0]?.hasGlob) return 'A glob could give `printf` any format or flag.';
  const fed = fedProgram(words);
  if (HAZARDS.get(fed)?.when) return `What \`xargs\` adds to ${code(fed)} cannot be checked before it runs.`;
  const hazard = HAZARDS.get(name);
  if (hazard && applies(hazard, rest)) {
    return `${code(name)} ${hazard.does}, so only a rule for this exact line allows it.`;
  }
  const wrapping = unwrap(words, baseNameOf);
  const isMisread = wrapping?.wrapper.clearTo && !isUnderstood(wrapping);
  return isMisread ? `Claude Code cannot tell what ${code(name)} runs with these options.` : undefined;
}

const applies = ({ when }: Hazard, rest: Words): boolean =>
  !when || when.line?.test(valuesOf(rest)) || anyMatches(rest, when.argument) || (when.glob === true && hasGlob(rest));

/** The operands that must be known beforehand, because the command could take them for code. */
function fixedOperands(name: string, rest: Words): Words {
  const extent = FIXED_OPERANDS.get(name);
  if (!extent) return [];
  const flag = rest.findIndex(({ value }) => value.startsWith('-'));
  return extent === 'leading' && flag >= 0 ? rest.slice(0, flag) : rest;
}
