import colors from 'picocolors';
import type { Lines } from '#core/text/lines';
import { perObject } from '#core/text/memo';
import { findSecrets } from '#core/text/secrets';
import { applyEdits, type Span } from '#core/text/span';
import { printable, widthOf } from '../terminal';

const CHARACTERS_BEFORE = 60;
const CHARACTERS_SHOWN = 140;

/** The line on which `marked` starts, with carets under it. */
export function codeFrame(lines: Lines, marked: Span, paint: (text: string) => string): string {
  const { line } = lines.positionAt(marked.start);
  const whole = lines.spanOf(line);
  const start = Math.max(whole.start, marked.start - CHARACTERS_BEFORE);
  const end = Math.min(whole.end, start + CHARACTERS_SHOWN);
  const visible = maskedText(lines).slice(start, end);
  const part = (from: number, to: number) =>
    printable(visible.slice(Math.max(0, from - start), Math.max(0, to - start)).replaceAll('\t', '  '));

  const before = (start > whole.start ? '…' : '') + part(start, marked.start);
  const inside = part(marked.start, marked.end);
  const after = part(marked.end, end) + (end < whole.end ? '…' : '');
  const gutter = String(line + 1).padStart(5);
  const carets = ' '.repeat(widthOf(before)) + paint('^'.repeat(Math.max(1, widthOf(inside))));
  return `${colors.dim(`${gutter} │`)} ${before}${inside}${after}\n${colors.dim(`${' '.repeat(gutter.length)} │`)} ${carets}\n`;
}

/** Each character of a secret becomes one dot, so that offsets still hold. */
const maskedText = perObject(({ text }: Lines) =>
  applyEdits(
    text,
    findSecrets(text).map(({ span }) => ({ span, text: '•'.repeat(span.end - span.start) })),
  ),
);
