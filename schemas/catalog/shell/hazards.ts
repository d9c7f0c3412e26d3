import { byName, nameSet } from '../names';

/** A command that only an exact rule for the whole line allows. */
export interface Hazard {
  /** Completes "`name` …". */
  readonly does: string;
  /** Absent: always. Otherwise, when its arguments match, joined by spaces. */
  readonly when?: RegExp;
  /** Also when it has an unquoted glob. */
  readonly withGlob?: true;
}

export const HAZARDS = byName<Hazard>({
  'source . eval exec trap alias watch setsid flock ionice': { does: 'can run other commands' },
  find: {
    does: 'can run commands or change files with these arguments',
    when: /(^| )(?<!-i?name )-(exec|execdir|ok|okdir|delete|fprint0?|fprintf|fls|files0-from)( |$)/,
    withGlob: true,
  },
  awk: { does: 'can run other commands with this program', when: /\bsystem\s*\(|\|\s*getline|\|\s*"/ },
  jq: {
    does: 'reads other files with these flags',
    when: /(^| )(-[a-z]*f|-L|--from-file|--slurpfile|--rawfile|--library-path)( |=|$)/,
  },
});

/** An argument that exposes the environment of a process, and so its secrets. */
export const PROCESS_ENVIRONMENT = /\/proc\/.*\/environ/;

/** Longer lines are not analysed. */
export const LONGEST_LINE = 10_000;

/** Claude Code looks for removals in the script that follows their `-c`. */
export const SHELLS = nameSet('sh bash zsh');

/** The flag that gives an interpreter its program on the command line. */
export const INLINE_PROGRAM = byName({ 'python python3 sh bash zsh': '-c', 'node ruby perl': '-e' });

/** After these, a one-line `"$(cat <<'EOF' …)"` is taken for text. */
export const MESSAGE_FLAG = /^(-[a-z]*m|--(message|body|title|notes))$/;

/** Commands that take no computed operand, even amid text: at all, or before their first flag. */
export const FIXED_OPERANDS = byName<'all' | 'leading'>({ 'awk export printf': 'all', find: 'leading' });

/** A word that starts so may hold nothing that is worked out at run time. A bullet or a rule of dashes is no flag. */
export const STARTS_AS_FLAG = /^--?[\w$`]/;

/** How many characters must share double quotes with an expansion for the whole to be taken for text. */
export const SHORTEST_COMPANY = 2;
