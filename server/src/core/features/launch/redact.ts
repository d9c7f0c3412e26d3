import type { Environment } from '../../text/launch';
import { isAbsolute } from '../../text/paths';
import { findSecrets, isSecretEntry, MASK, maskSecrets } from '../../text/secrets';
import { slice } from '../../text/span';
import { printable } from '../../text/wording';

/** A shorter value would be found in innocent text. */
const MIN_LENGTH = 6;

/** The secrets among variables or headers, and in other texts, that a process or a server is given. */
export function secretsAmong(entries: Environment, texts: readonly string[]): string[] {
  const named = Object.entries(entries).filter(([name, value]) => isSecretEntry(name, value) && !isAbsolute(value));
  return [
    ...named.map(([, value]) => value.replace(/^(?:Bearer|Basic|token) +/i, '')),
    ...[...Object.values(entries), ...texts].flatMap((text) => findSecrets(text).map(({ span }) => slice(text, span))),
  ];
}

/** What a process or a server said, fit to show or to store: it may repeat its secrets, or drive a terminal. */
export function redact(text: string, secrets: readonly string[]): string {
  const longestFirst = secrets.filter(({ length }) => length >= MIN_LENGTH).toSorted((a, b) => b.length - a.length);
  const masked = maskSecrets(longestFirst.reduce((rest, secret) => rest.replaceAll(secret, MASK), text));
  // oxlint-disable-next-line no-control-regex -- colours are dropped, not shown
  const plain = masked.replaceAll(/\u001B\[[\d;]*m/g, '').replaceAll('\t', '  ');
  return plain.trim().split(/\r?\n/).map(printable).join('\n');
}
