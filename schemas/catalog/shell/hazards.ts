import { byName } from '../names';

/** A command that only an exact rule for the whole line allows. */
export interface Hazard {
  /** Completes "`name` …". */
  readonly does: string;
  /** Absent: always. Otherwise when any of these holds. */
  readonly when?: {
    /** Its arguments match, joined by spaces. */
    readonly line?: RegExp;
    /** One argument matches. */
    readonly argument?: RegExp;
    /** It has an unquoted glob. */
    readonly glob?: true;
  };
}

const RUNS_COMMANDS = { does: 'can run other commands' };
const CHANGES_THE_SHELL = 'changes how the shell reads what follows';

export const HAZARDS = byName<Hazard>({
  'source . eval exec trap alias let hash enable bind complete mapfile readarray nocorrect repeat': RUNS_COMMANDS,
  'watch setsid flock ionice strace ltrace script nsenter unshare chrt taskset': RUNS_COMMANDS,
  'shopt setopt unsetopt emulate autoload zmodload': { does: CHANGES_THE_SHELL },
  'sysopen zf_rm zpty ztcp': { does: 'reaches files or the network from within zsh' },
  set: {
    does: CHANGES_THE_SHELL,
    when: { argument: /^[-+]\w*[akptBH]/, line: /[-+]\w*o (?!errexit|nounset|pipefail|xtrace|noglob|noclobber)\w/ },
  },
  'declare typeset local': { does: CHANGES_THE_SHELL, when: { argument: /^-\w*[aAin]/ } },
  export: { does: CHANGES_THE_SHELL, when: { argument: /^IFS=/ } },
  unset: { does: 'changes which programs run', when: { argument: /^(PATH|CDPATH|HOME|SHELL|IFS|(DY)?LD_\w+)$/ } },
  'test [': {
    does: 'could take these operands for code',
    when: { line: /(^|[^\d]) -(eq|ne|[gl][te]) | -(eq|ne|[gl][te]) (?!-?\d)/, glob: true },
  },
  find: {
    does: 'can run commands or change files with these arguments',
    when: {
      line: /(^| )(?<!-i?name )-(exec|execdir|ok|okdir|delete|fprint0?|fprintf|fls|files0-from)( |$)|^(?!-)((?! -).)*[*?[\]]/,
      glob: true,
    },
  },
  'awk gawk mawk nawk': {
    does: 'can run other commands with these arguments',
    when: {
      argument:
        /^(-[efilEW]|--(file|source))|\bsystem\s*\(|(?<!\|)\|&?\s*(getline|")|@(load|include|\w+\s*\()|"\/inet\//,
      glob: true,
    },
  },
  jq: {
    does: 'can read other files or run code with these arguments',
    when: {
      argument:
        /^(-[a-z]*f|-L|--from-file|--slurpfile|--rawfile|--library-path)(=|$)|\b(include|import)\b|\bsystem\s*\(/,
    },
  },
});

/** An argument that exposes the environment of a process, and so its secrets. */
export const PROCESS_ENVIRONMENT = /\/proc\/.*\/environ/;

export const LINE_LIKE_A_COMMENT = /\n[ \t]*#/;

/** The flag that gives an interpreter its program on the command line. */
export const INLINE_PROGRAM = byName({ 'python python3 sh bash zsh': '-c', 'node ruby perl': '-e' });

/** Commands that take no computed operand, even amid text: at all, or before their first flag. */
export const FIXED_OPERANDS = byName<'all' | 'leading'>({ 'awk export printf': 'all', find: 'leading' });
