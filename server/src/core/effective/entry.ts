import type { Scope } from '../documents/place';
import type { Span } from '../text/span';

type Status =
  /** Loaded at launch, even if another rule outranks it. */
  | 'active'
  /** Waits for a matching path, or for its skill or agent to run. */
  | 'conditional'
  /** A skill that only the model can invoke. */
  | 'hidden'
  | 'overridden'
  | 'disabled'
  | 'untrusted'
  | 'unapproved'
  | 'invalid';

export interface Origin {
  readonly scope: Scope;
  readonly file: string;
  readonly span: Span;
}

/** Something that a file configures, with what became of it. */
export interface Entry extends Origin {
  readonly status: Status;
  /** Why it is not simply active, as a clause: "overridden by your personal skill". */
  readonly reason?: string;
  /** What took its place. */
  readonly winner?: Origin;
}

/** What became of an entry. */
export type Fate = Pick<Entry, 'status' | 'reason' | 'winner'>;

export const ACTIVE: Fate = { status: 'active' };
export const UNTRUSTED: Fate = { status: 'untrusted', reason: 'waits for you to trust this folder in Claude Code' };

export const disabled = (reason: string): Fate => ({ status: 'disabled', reason });
export const invalid = (reason: string): Fate => ({ status: 'invalid', reason });

export const originOf = ({ scope, file, span }: Origin): Origin => ({ scope, file, span });

export const overridden = (winner: Origin, reason: string): Fate => ({
  status: 'overridden',
  reason,
  winner: originOf(winner),
});

export const isActive = ({ status }: Fate): boolean => status === 'active';

/** Whether Claude Code has loaded it, if only for later use. */
export const isLoaded = ({ status }: Fate): boolean =>
  status === 'active' || status === 'conditional' || status === 'hidden';

/** Begins a phrase such as "your personal skill". */
export const OWNERS: Readonly<Record<Scope, string>> = {
  managed: 'the managed',
  flag: "the command line's",
  local: 'your local',
  project: "the project's",
  user: 'your personal',
  plugin: "a plugin's",
};

/** `entries` are in order of precedence. Of those that are loaded, the first with each key overrides the others. */
export function firstWins<Each extends Entry>(
  entries: readonly Each[],
  keyOf: (entry: Each) => string,
  reasonOf: (winner: Each, loser: Each) => string,
): Each[] {
  const winners = new Map<string, Each>();
  return entries.map((entry) => {
    if (!isLoaded(entry)) return entry;
    const key = keyOf(entry);
    const winner = winners.get(key);
    if (!winner) winners.set(key, entry);
    return winner ? { ...entry, ...overridden(winner, reasonOf(winner, entry)) } : entry;
  });
}

/** The usual reason for `firstWins`. */
export const overriddenBy = (noun: string, winner: Origin, loser: Origin): string =>
  `overridden by ${winner.scope === loser.scope ? 'another' : OWNERS[winner.scope]} ${noun}`;
