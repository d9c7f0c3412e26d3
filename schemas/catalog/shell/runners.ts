import { byName } from '../names';

/** For each program, the arguments after which it runs whatever code or command follows. */
export const RUNS_WHAT_FOLLOWS = byName<readonly string[]>({
  'python python2 python3 bash sh zsh fish': ['-c'],
  'node ruby perl lua tsx osascript Rscript': ['-e'],
  php: ['-r'],
  deno: ['eval'],
  bun: ['-e', 'x'],
  'npx bunx uvx sudo env xargs': [''],
  npm: ['exec'],
  'pnpm yarn': ['dlx', 'exec'],
  'uv poetry pipenv pipx pdm conda docker podman': ['run'],
  'bundle mise': ['exec'],
  git: ['-c'],
});
