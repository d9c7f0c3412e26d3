import * as z from 'zod/mini';
import { permissionMode } from './catalog/modes';
import { about, options, withFacts } from './facts';

/** It lies in a project's `.claude` folder. */
export const PERMISSION_TESTS_FILE = 'permissions.test.yaml';

export const CALL_FORMS =
  'Write `Bash(git push -f)`, `Read(.env)`, `WebFetch(https://example.com)` or `mcp__server__tool`.';

const call = () => withFacts(z.string(), { subject: 'tool-call' });
const calls = (help: string) =>
  about(z.union([z.array(call()), z.null()]), help, { page: 'permissions#manage-permissions' });

/** claude-config's own file, which Claude Code does not read. */
export const permissionTests = () =>
  options({
    allow: calls("Calls that the project's shared settings must let through without a prompt."),
    ask: calls('Calls that must prompt.'),
    deny: calls('Calls that must be blocked.'),
    mode: about(permissionMode(), 'The mode to test in. Without it, the one that the shared settings start in.'),
  });
