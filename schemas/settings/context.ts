import * as z from 'zod/mini';
import { about, withFacts } from '../facts';
import { nameOf } from '../frontmatter';
import {
  documented,
  LENIENT,
  MANAGED_ONLY,
  NOT_FROM_REPOSITORY,
  nullableToggle,
  ON,
  oneOf,
  text,
  texts,
  toggle,
  unchecked,
} from './fields';
import { compactionWindow } from './model';

const count = () => z.int().check(z.gte(1));

export const context = {
  ...documented({
    env: () =>
      about(
        z.record(nameOf('env-name'), withFacts(unchecked(z.string()), { readAs: String })),
        'Environment variables for Claude Code and all that it runs. Values are taken as written: `$VAR` is not expanded.',
      ),
    autoCompactEnabled: () => toggle('Summarizes the conversation when the context is nearly full.', ON),
    autoCompactWindow: () =>
      about(compactionWindow(), 'The number of tokens at which the conversation is compacted.', LENIENT),
    autoMemoryEnabled: () => toggle('Lets Claude keep notes of its own from one session to the next.', ON),
    autoMemoryDirectory: () => text('Where Claude keeps its notes: an absolute path, or one that starts with `~/`.'),
    claudeMd: () =>
      text('Instructions for everyone in the organization, as if in a managed `CLAUDE.md`.', MANAGED_ONLY),
    claudeMdExcludes: () =>
      texts(
        'Globs for `CLAUDE.md` files and rules to leave out. They are matched against absolute paths, so start them with `/` or `**/`.',
      ),
    plansDirectory: () => text('A folder inside the project for plan files, in place of `~/.claude/plans`.'),
    fileCheckpointingEnabled: () =>
      nullableToggle('Saves each file before an edit, for `/rewind`.', { ...ON, failsTo: false }),
    skillListingBudgetFraction: () =>
      about(
        z.number().check(z.gt(0), z.lte(1)),
        'The share of the context window that the list of skills may fill. Beyond it, descriptions are cut.',
        { default: 0.01 },
      ),
    skillListingMaxDescChars: () =>
      about(count(), "How many characters of each skill's description Claude sees.", { default: 1536 }),
    cleanupPeriodDays: () =>
      about(count(), 'The number of days after which transcripts are deleted from this machine.', { default: 30 }),
  }),
  desktopSessionCleanupPeriodDays: () =>
    about(
      z.int().check(z.gte(0)),
      'The number of days after which transcripts of the desktop app are deleted. With `0` they are kept.',
      { default: 0, ...NOT_FROM_REPOSITORY },
    ),
  precomputeCompactionEnabled: () => toggle('Prepares the summary for compaction in the background, ahead of need.'),
  idleCompaction: () =>
    toggle('Compacts a long conversation while it is idle, or when you resume it after its cache has expired.', ON),
  autoDreamEnabled: () => toggle("Tidies and merges Claude's own notes in the background."),
  bashOutputMaxChars: () =>
    about(
      count(),
      "How many characters of a command's output Claude is given, held between 4000 and 128000. The rest goes to a file.",
      { default: 30_000, ...LENIENT },
    ),
  taskOutputMaxChars: () =>
    about(count(), 'Once limited the output of the TaskOutput tool.', {
      ...LENIENT,
      deprecated: 'Remove it: the tool is gone.',
    }),
  totalTokensReminder: () =>
    oneOf('An undocumented switch for the reminder of how many tokens remain.', {
      off: 'No reminder.',
      infinite: 'An unlimited count.',
      fixed: 'A constant count.',
      countdown: 'A falling count.',
      'padded-countdown': 'A falling count with a margin.',
    }),
};
