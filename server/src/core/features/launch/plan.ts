import type { Environment } from '../../text/launch';
import { findSecrets, isSecretEntry, MASK } from '../../text/secrets';
import { applyEdits, slice } from '../../text/span';
import { printable } from '../../text/wording';
import type { Refusal } from '../refusal';

/** Something that may start only once the user has seen what it is, and has agreed. */
export interface LaunchPlan<Work> {
  /** Plain text, like `details`. */
  readonly question: string;
  /** One line each, never shortened. */
  readonly details: readonly string[];
  /** It holds secrets, so it is never shown or stored. */
  readonly work: Work;
}

export const refuse = (sentence: string): Refusal => ({ refusal: visible(sentence) });

export const planOf = <Work>(question: string, details: readonly (string | false)[], work: Work): LaunchPlan<Work> => ({
  question: visible(question),
  details: details.flatMap((line) => (line ? visible(line) : [])),
  work,
});

/** One word, which can neither hold a command nor lead to a script. */
const INERT = /^[\w.+=@!#%^*:-]+$|^[A-Za-z0-9+/=]{32,}$/;

/** One line. Code that is dressed up as a secret stays in sight, since it would run. */
function visible(text: string): string {
  const secrets = findSecrets(text).filter(({ span }) => INERT.test(slice(text, span)));
  const masked = applyEdits(
    text,
    secrets.map(({ span }) => ({ span, text: MASK })),
  );
  return printable(masked.replaceAll(/\r?\n/g, ' ⏎ ').replaceAll('\t', ' '));
}

/** Words that no shell will read, with the bounds of each in sight. */
export const commandLine = (words: readonly string[]): string =>
  words.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(' ');

/** A line that lists the items, unless there are none. */
export const listing = (label: string, items: Iterable<string>): string | false => {
  const list = [...items].join(', ');
  return list !== '' && `${label}: ${list}`;
};

/** Values are shown, since one such as `NODE_OPTIONS` can change what runs. */
export const assignments = (variables: Environment): string[] =>
  Object.entries(variables).map(
    ([name, value]) => `${name}=${isSecretEntry(name, value) ? MASK : commandLine([value])}`,
  );
