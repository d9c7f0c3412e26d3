import { nameSet } from '../names';

/** Allow rules match past an assignment to one of these. */
export const SAFE_ASSIGNMENTS = nameSet(`
  NODE_ENV CI NO_COLOR FORCE_COLOR CLICOLOR CLICOLOR_FORCE COLORTERM TERM COLUMNS LINES TZ LANG LANGUAGE LC_ALL LC_TIME
  CHARSET RUST_BACKTRACE RUST_LOG GOOS GOARCH CGO_ENABLED GO111MODULE GOEXPERIMENT PYTHONUNBUFFERED
  PYTHONDONTWRITEBYTECODE PYTEST_DEBUG PYTEST_DISABLE_PLUGIN_AUTOLOAD DEBIAN_FRONTEND GIT_TERMINAL_PROMPT LS_COLORS
  GREP_COLORS GCC_COLORS TIME_STYLE BLOCK_SIZE`);

/** What the value must look like, as written. */
export const SAFE_VALUE = /^[\w./:-]+$/;

/** These choose how bytes are decoded, so their value must be a known one. */
export const LOCALE_VARIABLES = nameSet('LANG LC_ALL');
export const SAFE_LOCALE = /^(C|POSIX|\w+\.(UTF-8|utf8))$/;

/** Variables that may share double quotes with other text. `$HOME` may stand anywhere. */
export const SAFE_IN_TEXT = nameSet(`
  USER LOGNAME UID EUID PWD OLDPWD PATH SHELL SHLVL TMPDIR HOSTNAME RANDOM SECONDS LINENO PPID BASHPID BASH_VERSION IFS
  ? $ # -`);

/** Their `NAME=value` arguments set variables for the rest of the line. */
export const DECLARING_COMMANDS = nameSet('export declare');
