import { nameSet } from '../names';

export const SHELLS = nameSet('bash sh zsh dash ksh fish pwsh powershell cmd');

/** Programs whose first operand is a script, which need not be executable. Without a version: `python` is `python3.12`. */
export const INTERPRETERS = new Set([
  ...SHELLS,
  ...nameSet('source . python py node tsx ts-node deno bun uv ruby perl php lua'),
]);

/** With one of these, an interpreter takes its program from the command line, from a module or from another folder. */
export const NO_SCRIPT_FLAG =
  /^(?:-[a-z]{0,3}c|-[emp]|--eval|--print|--(?:directory|cwd)(?:=.*)?|-Command|-EncodedCommand)$/i;

/** Words that only prepare an environment for the program that follows them. */
export const LAUNCHERS = nameSet('poetry pipenv run exec');

/** What follows one of these may be a package, whose name has a slash too. */
export const PACKAGE_RUNNERS = nameSet('npx bunx pnpm');

export const SCRIPT_EXTENSION = /\.(?:sh|bash|zsh|fish|py|[cm]?[jt]s|rb|pl|php|lua|ps1)$/;
