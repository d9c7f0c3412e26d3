import { byName, nameSet } from '../names';
import { FLAGS, type Flags } from './flags';
import { GIT_FLAGS } from './git-flags';

/** The forms in which a command runs without a rule. With no field, that is every form without a glob. */
export interface ReadOnlyForm {
  /** Absent: any flag passes. With a table, so does no argument that looks as if the shell might expand it. */
  readonly flags?: Flags;
  /** Whether an unquoted glob may appear. Where a flag could write, a glob might expand to that flag. */
  readonly globs?: true;
  /** Whether a number may follow its flag directly, as in `-A3`. */
  readonly attachedNumbers?: true;
  /** Whether a bare count such as `-5` passes. */
  readonly counts?: true;
  /** What the value of a flag must look like, where not any text will do. */
  readonly values?: Readonly<Record<string, RegExp>>;
  /** What the operands must look like, joined by tabs. */
  readonly operands?: RegExp;
  /** When the first argument matches, the others must be numbers. */
  readonly numbersAfter?: RegExp;
  /** Flags that make any operands harmless. */
  readonly listsWith?: readonly string[];
  /** What the arguments must not look like, joined by spaces. */
  readonly refuses?: RegExp;
}

const NONE = /^$/;
const BARE: ReadOnlyForm = { refuses: /./ };
const GREP: ReadOnlyForm = { flags: FLAGS.grep, globs: true, attachedNumbers: true, refuses: /\n/ };

export const READ_ONLY_PROGRAMS = byName<ReadOnlyForm>({
  'cat head tail wc stat strings hexdump od nl cut column tac rev diff cmp ls du df echo tr': { globs: true },
  'realpath readlink basename dirname': { globs: true },
  'paste fold fmt expand unexpand pr tsort comm id groups uname cal uptime free nproc locale': {},
  'true false sleep seq expr numfmt type find': {},
  'pwd whoami': BARE,
  'grep egrep fgrep': GREP,
  'md5sum sha1sum sha256sum': { flags: FLAGS.checksum, globs: true },
  'fd fdfind': { flags: FLAGS.fd },
  arch: { refuses: /^(?!(--help|-h)?$)/ },
  base64: { flags: FLAGS.base64 },
  cd: { globs: true, refuses: /^-./ },
  date: { flags: FLAGS.date, operands: /^(\+[^\t]*(\t|$))*$/, refuses: /--iso-8601( |$)/ },
  file: { flags: FLAGS.file },
  help: { flags: FLAGS.help },
  history: { refuses: /\D/ },
  hostname: { flags: FLAGS.hostname, operands: NONE },
  ifconfig: { refuses: /^-| / },
  jq: { refuses: /^(-\S+ ?)*$|\benv\b|\$ENV\b|(^| )-\d/ },
  lsof: { flags: FLAGS.lsof },
  man: { flags: FLAGS.man, refuses: /\// },
  netstat: { flags: FLAGS.netstat },
  pgrep: { flags: FLAGS.pgrep },
  printf: { refuses: /^-(?!- )|^[^ ]*\$/, numbersAfter: /%[-\d.]*[dfx]/ },
  // An `e` among BSD-style options prints each process's environment.
  ps: { flags: FLAGS.ps, refuses: /(^| )[a-z]*e[a-z]*( |$)|(^| )-e(ly| [^-])/i },
  rg: { flags: FLAGS.rg, attachedNumbers: true, refuses: /\n/ },
  sort: { flags: FLAGS.sort },
  ss: { flags: FLAGS.ss, operands: /^((state|src|dst|sport|dport|\d).*)?$/s },
  test: { flags: FLAGS.test },
  tput: { flags: FLAGS.tput, refuses: /\b(clear|reset|init)\b/ },
  tree: { flags: FLAGS.tree },
  // An operand could be the file that it writes.
  uniq: { refuses: /(^| )(?<!-[fsw] )(?!--?[a-z]+( |$|[=-]))\S/i },
  which: { flags: FLAGS.which },
});

const FORMAT = /^(oneline|short|medium|full|fuller|raw|email|t?format:.*|.*%.*|)$/s;
const HISTORY: ReadOnlyForm = { values: { '--format': FORMAT, '--pretty': FORMAT }, refuses: /%G/ };
const REFS: ReadOnlyForm = { operands: NONE, values: { '--sort': /^/, '--format': FORMAT } };

const GIT_FORMS: Readonly<Record<string, ReadOnlyForm>> = {
  log: HISTORY,
  show: HISTORY,
  shortlog: HISTORY,
  'rev-list': HISTORY,
  branch: { ...REFS, listsWith: ['-l', '--list', '--merged', '--no-merged'], refuses: /--abbrev( |$)/ },
  tag: { ...REFS, listsWith: ['-l', '--list'] },
  'for-each-ref': { values: REFS.values },
  reflog: { refuses: /^(?!-|(show|list)\b|$)|\b(expire|delete|exists)\b/ },
  remote: { operands: NONE, counts: undefined },
  'ls-remote': { operands: NONE },
};

const OTHER_DAEMON = /(^| )(-[Hcr]|--(host|context|config|url|connection))/;

/** By the words that start the command. The longest that fits counts. */
export const READ_ONLY_SUBCOMMANDS: ReadonlyMap<string, ReadOnlyForm> = new Map([
  ...Object.entries(GIT_FLAGS).map(
    ([name, flags]) => [`git ${name}`, { flags, counts: true, ...GIT_FORMS[name] }] as const,
  ),
  ...Object.entries<ReadOnlyForm>({
    'git remote show -n': { flags: {} },
    'docker ps': { refuses: OTHER_DAEMON },
    'docker images': { refuses: OTHER_DAEMON },
    'docker logs': { flags: FLAGS['docker logs'] },
    'docker inspect': { flags: FLAGS['docker inspect'] },
    'ip addr': BARE,
    'node -v': BARE,
    'node --version': BARE,
    'python --version': BARE,
    'python3 --version': BARE,
    'claude -h': BARE,
    'claude --help': BARE,
  }),
]);

export const LONGEST_SUBCOMMAND = 4;

/** What a form with a table of flags refuses in any argument, quoted or not. */
export const LOOKS_EXPANDABLE = /[$`]|\{.*(,|\.\.)/;

/** `xargs` is read-only when it runs one of these, with whatever flags. */
export const XARGS_TARGETS = nameSet('echo printf wc grep egrep fgrep head tail');

/** The two kinds of `sed` script that Claude Code understands. */
export const SED = {
  printing: {
    flags: /^(-[nErz]+|--quiet|--silent)$/,
    needs: /^(-[Erz]*n|--quiet|--silent)/,
    script: /^(\d+(,\d+)?)?p(;(\d+(,\d+)?)?p)*$/,
  },
  substituting: {
    flags: /^(-[Eri]+|--regexp-extended|--in-place)$/,
    inPlace: /^(-[Er]*i|--in-place)/,
    script: /^s\/[^/]*\/[^/]*\/[gpiImM1-9]*$/,
    refuses: /[{}#;]|[^ -~]|s\\/,
  },
} as const;

/** Characters that keep a line from being plain when they stand outside quotes. */
export const UNUSUAL_OUTSIDE_QUOTES = /[![\]{}$]|[^ -~]|(^|=)~|^=/;

/** The redirections that a plain line may have. */
export const PLAIN_REDIRECTS = nameSet('> >> < >&');

/** The streams that they may name by number. */
export const PLAIN_DESCRIPTORS = nameSet('1 2');

/** First words that make a command more than simple, and so its line not plain. */
export const SHELL_KEYWORDS = nameSet('time export declare typeset local readonly unset');
