import colors from 'picocolors';
import type { Lines } from '#core/text/lines';
import { findSecrets } from '#core/text/secrets';
import { applyEdits, span, type Span } from '#core/text/span';
import { printable, widthOf } from '../terminal';

const CHARACTERS_BEFORE = 60;
const CHARACTERS_SHOWN = 140;
/** How far from the shown text the name that marks a secret, or the secret's other end, may lie. */
const SECRET_REACH = 2000;

/** The line on which `marked` starts, with carets under it. */
export function codeFrame(lines: Lines, marked: Span, paint: (text: string) => string): string {
  const { line } = lines.positionAt(marked.start);
  const whole = lines.spanOf(line);
  const start = Math.max(whole.start, marked.start - CHARACTERS_BEFORE);
  const end = Math.min(whole.end, start + CHARACTERS_SHOWN);
  const visible = maskedSlice(lines.text, span(start, end));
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
function maskedSlice(text: string, shown: Span): string {
  const from = Math.max(0, shown.start - SECRET_REACH);
  const around = text.slice(from, shown.end + SECRET_REACH);
  const masks = findSecrets(around).map((secret) => ({
    span: secret.span,
    text: '•'.repeat(secret.span.end - secret.span.start),
  }));
  return applyEdits(around, masks).slice(shown.start - from, shown.end - from);
}
