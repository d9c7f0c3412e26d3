import type { ConfigDocument } from '../../documents/document';
import { keptAt } from '../../shape/site';
import { slice } from '../../text/span';
import { code } from '../../text/wording';
import { markdown, SKILL } from '../examples';
import type { Rule } from '../rule';
import { isInCode, matchesInBody } from './body';

const example = (first: number) => ({
  [SKILL]: markdown(
    ['description: Drafts release notes.', 'argument-hint: <from> <to>'],
    `List the changes from $${first} to $${first + 1}.`,
  ),
});

/** Claude Code leaves an amount such as `$1.50` alone. */
const POSITION = /(?<!\\)\$(?:ARGUMENTS\[(?<index>\d)\]|(?<digit>\d)(?!\w|[.,]\d))/y;

const AWK_OR_FUNCTION = /\bawk\b|\(\) *\{/;

export const shiftedArgument: Rule = {
  code: 'shifted-argument',
  severity: 'warning',
  explanation:
    'Arguments count from 0, so `$1` is the second one. A text that starts counting at `$1` skips the first argument, and its last placeholder stays as written. Write `\\$1` for a dollar that is just text.',
  wrong: example(1),
  right: example(0),
  kinds: ['skill', 'command'],
  *check(document) {
    if (keptAt(document.data, 'arguments')) return;
    const uses = matchesInBody(document, '$', POSITION).map((match) => ({
      ...match,
      position: Number(match.groups.index ?? match.groups.digit),
    }));
    if (uses.length === 0) return;
    const hinted = hintedArguments(document);
    const positions = new Set(uses.map(({ position }) => position));
    const last = Math.max(...positions);
    if (positions.has(0) || !positions.has(1) || hinted > last) return;
    // In code, `$1` is as often the shell's or awk's own, unless the numbers run just as far as the hint does.
    const fitsHint = hinted === last && !AWK_OR_FUNCTION.test(document.text);
    const meant = fitsHint ? uses : uses.filter(({ span }) => !isInCode(document, span.start));
    const first = meant.find(({ position }) => position === 1);
    if (!first) return;
    const isPlain = hinted > 0 || document.place.kind === 'command';
    const edits = uses.map(({ span, text, position }) => ({ span, text: text.replace(/\d/, String(position - 1)) }));
    yield {
      span: first.span,
      severity: isPlain ? undefined : 'info',
      message: `${code(first.text)} is the second argument: Claude Code counts from 0, and nothing here uses the first.`,
      fixes: () => (meant.length === uses.length ? [{ title: 'Count from 0', edits }] : []),
    };
  },
};

function hintedArguments({ data, text }: ConfigDocument): number {
  const hint = keptAt(data, 'argument-hint');
  const written = hint ? slice(text, hint.node.span).replace(/^(["'])(.*)\1$/s, '$2') : '';
  return written.match(/\[[^\]]*\]|<[^>]*>|[^\s|]+/g)?.length ?? 0;
}
