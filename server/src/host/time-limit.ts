import { createContext, Script, type Context } from 'node:vm';

const LIMIT_MS = 200;

let sandbox: { script: Script; context: Context } | undefined;

/** A script's timeout is the only thing that can interrupt a regex. */
export function withinTimeLimit<Result>(match: () => Result): Result | undefined {
  const { script, context } = (sandbox ??= { script: new Script('match()'), context: createContext() });
  context.match = match;
  try {
    return script.runInContext(context, { timeout: LIMIT_MS }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}
