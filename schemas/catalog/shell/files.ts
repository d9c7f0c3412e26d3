import { byName, nameSet } from '../names';

/** How a command whose paths Claude Code checks names them. Every operand is a path, unless a field says otherwise. */
export interface FileCommand {
  /** `move` both reads and writes its paths. `copy` only reads them, yet they must be fit to write. */
  readonly access: 'read' | 'write' | 'copy' | 'move';
  /** The first operand is a pattern or a program, unless one of these flags gives that. */
  readonly patternUnless?: readonly string[];
  /** Flags whose value is not a path. After the first operand it is taken for one anyway, as in `rg key -g .env`. */
  readonly textFlags?: readonly string[];
  /** Those flags count after the first operand too. */
  readonly textFlagsAnywhere?: true;
  /** Flags whose value is a path. */
  readonly pathFlags?: readonly string[];
  /** No path follows such a flag, other than the value of a flag. */
  readonly operandsEndAt?: RegExp;
  /** Without a path it reads the current folder: always, or when an argument matches. */
  readonly readsFolder?: true | RegExp;
  /** Its last path is where the others go. With any flag, Claude Code cannot tell which files that changes. */
  readonly transfers?: true;
  /** With such a flag, `Edit` deny rules reach the sources of a copy too. */
  readonly recursesWith?: RegExp;
  /** Operands that it passes over. */
  readonly ignores?: RegExp;
}

const CONTEXT = ['-A', '-B', '-C', '-m', '--after-context', '--before-context', '--context', '--max-count'];
const SEARCH = {
  access: 'read',
  patternUnless: ['-e', '--regexp', '-f', '--file'],
  pathFlags: ['-f', '--file'],
} as const;
const GREP_TEXT = [...CONTEXT, '-e', '--regexp'];

export const FILE_COMMANDS: ReadonlyMap<string, FileCommand> = new Map([
  ...byName<FileCommand>({
    'cat head tail stat file strings hexdump od nl tac rev fold fmt expand unexpand pr tsort uniq': {
      access: 'read',
    },
    'base64 md5sum sha1sum sha256sum cmp comm': { access: 'read' },
    'cut paste column': {
      access: 'read',
      textFlags: ['-d', '-f', '-c', '-b', '-s', '-o', '--delimiter', '--output-delimiter'],
    },
    'grep egrep fgrep': {
      ...SEARCH,
      textFlags: [...GREP_TEXT, '--include', '--exclude', '--exclude-dir'],
      readsFolder: /^(-[a-z]*r|--recursive)/i,
    },
    'rm rmdir mkdir': { access: 'write' },
    'awk gawk mawk nawk': { access: 'read', patternUnless: ['-f'], textFlags: ['-F', '-v'], pathFlags: ['-f'] },
    cp: { access: 'copy', transfers: true, recursesWith: /^(-[a-z]*[arR]|--recursive|--archive)/ },
    diff: { access: 'read', pathFlags: ['--from-file', '--to-file'] },
    find: {
      access: 'read',
      operandsEndAt: /^-(?![HLP]$|O\d)/,
      readsFolder: true,
      pathFlags: ['-path', '-ipath', '-wholename', '-newer', '-anewer', '-samefile'],
    },
    jq: {
      access: 'read',
      patternUnless: [],
      operandsEndAt: /^--(json)?args$/,
      textFlags: ['--arg', '--argjson', '--indent'],
      textFlagsAnywhere: true,
    },
    ls: { access: 'read', readsFolder: true },
    mv: { access: 'move', transfers: true },
    rg: {
      ...SEARCH,
      textFlags: [...GREP_TEXT, '-g', '--glob', '-t', '--type', '-T', '--type-not', '--max-depth', '-r', '--replace'],
      pathFlags: [...SEARCH.pathFlags, '--ignore-file'],
      readsFolder: true,
    },
    sed: {
      access: 'move',
      patternUnless: ['-e', '--expression', '-f'],
      textFlags: ['-e', '--expression'],
      // As in macOS's `sed -i ''`.
      ignores: /^$/,
      pathFlags: ['-f'],
    },
    tee: { access: 'write', ignores: /^\/dev\/(null|stdout|stderr)$/ },
    touch: { access: 'write', textFlags: ['-t', '-d'] },
    'sort wc': { access: 'read', pathFlags: ['--files0-from'] },
  }),
  ['git diff', { access: 'read', ignores: /^\/dev\/null$/ }],
  ['git grep', { ...SEARCH, textFlags: [...GREP_TEXT, '--max-depth'] }],
]);

/** With this, `cp` and `mv` are told where the files go, in the rest of the word or in the next. */
export const TARGET_FOLDER_FLAG = /^(-[a-zA-Z]*?t|--target-directory=?)/;

/** What acceptEdits mode runs without a rule, each with the flags that still ask, and whether a wrapper makes it ask. */
export const EDITING_COMMANDS = byName<{ readonly refuses?: RegExp; readonly refusesWrappers?: true }>({
  'mkdir rm rmdir cp': {},
  touch: { refuses: /^-/, refusesWrappers: true },
});

/** Their paths are checked even when the program is named with its folder, as in `/bin/rm`. */
export const KNOWN_IN_ANY_FOLDER = nameSet('rm rmdir mv cp tee');

/** The options before a git subcommand that take the next word. */
export const GIT_VALUE_OPTIONS = nameSet('-C -c --git-dir --work-tree --namespace');

/** Those of them that move the folder which paths start from. */
export const GIT_FOLDER_OPTIONS = nameSet('-C --work-tree');

/** They change folder as `cd` does, but Claude Code neither follows them nor checks where they lead. */
export const FOLDER_STACK_COMMANDS = nameSet('pushd popd');

/** A redirection may name this without any check. */
export const NULL_DEVICE = '/dev/null';

/** Reading this needs no approval. */
export const STANDARD_INPUT = '/dev/stdin';

/** `blockReadsOutsideWorkingDirectories` lets these name a path outside. */
export const NAMES_WITHOUT_READING = /^(echo|printf|test|df|git(?! -C)|rm|rmdir|mkdir|touch|tee|cp|mv)( |$)/;
