import { nameSet } from '../names';

/** Programs whose first operand is a script, which need not be executable. Without a version: `python` is `python3.12`. */
export const INTERPRETERS = nameSet(
  'bash sh zsh dash ksh fish source . python py node tsx ts-node deno bun uv ruby perl php lua pwsh powershell',
);

/** With one of these, an interpreter takes its program from the command line or from a module. */
export const INLINE_PROGRAM_FLAG = /^(?:-[a-z]{0,3}c|-[emp]|--eval|--print|-Command|-EncodedCommand)$/i;

/** Words that only prepare an environment for the program that follows them. */
export const LAUNCHERS = nameSet('npx bunx pnpm poetry pipenv run exec');

export const SCRIPT_EXTENSION = /\.(?:sh|bash|zsh|fish|py|[cm]?[jt]s|rb|pl|php|lua|ps1)$/;
