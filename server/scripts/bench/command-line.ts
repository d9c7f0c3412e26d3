import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { CLAUDE_PROGRAM } from '../claude/install';
import { CHECK_SIZES, INSIDE, LARGE, SMALL, UNRELATED_FILES } from './inputs';
import { medians, ms, printDuel, printRow, time } from './stopwatch';

const OURS = [process.execPath, `${INSIDE.dist}/cli.js`];
const CHECK = [...OURS, 'check', '--format', 'json'];
const VALIDATE = [`${INSIDE.peers}/${CLAUDE_PROGRAM}`, 'plugin', 'validate', '--json', '.'];

function run([program = '', ...args]: readonly string[], input: string, stdin = ''): string {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: `${INSIDE.inputs}/${input}`,
    input: stdin,
    maxBuffer: 2 ** 30,
  });
  if ((status !== 0 && status !== 1) || stdout.length === 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return String(stderr);
}

const timed =
  (...parameters: Parameters<typeof run>) =>
  () =>
    time(() => run(...parameters));

export async function compareCheck(): Promise<void> {
  for (const size of CHECK_SIZES) {
    const rounds = size < LARGE ? 15 : 5;
    printDuel(
      `check, ${size} files`,
      await medians(rounds, timed(CHECK, `plugin-${size}`), timed(VALIDATE, `plugin-${size}`)),
    );
  }
  // How either program's threads share the cores matters enough to turn the result around.
  const pinned = (command: readonly string[]) => timed(['taskset', '--cpu-list', '0', ...command], `plugin-${LARGE}`);
  printDuel(`check, ${LARGE} files, both held to one core`, await medians(3, pinned(CHECK), pinned(VALIDATE)));
  writeFileSync('/tmp/peak.js', `process.on('exit', () => console.error(process.resourceUsage().maxRSS));`);
  const kilobytes = Number(run(CHECK.toSpliced(1, 0, '--require', '/tmp/peak.js'), `plugin-${LARGE}`));
  printRow(`check, ${LARGE} files: peak memory`, `${Math.round(kilobytes / 1024)} MB`);
}

export async function measureGrowth(): Promise<void> {
  const calls = (size: number) =>
    Array.from({ length: size }, (_, index) => {
      const command = `npm run task-${index} -- --watch && git log --oneline | head -${index}`;
      return `${JSON.stringify({ tool_name: 'Bash', tool_input: { command } })}\n`;
    }).join('');
  const jobs: Record<string, (size: number) => () => Promise<number>> = {
    'effective, by files': (size) => timed([...OURS, 'effective', '--format', 'json'], `project-${size}`),
    'check of a project, by files': (size) => timed(CHECK, `project-${size}`),
    'explain, by calls': (size) => timed([...OURS, 'explain', '--stdin', '--format', 'json'], 'project-0', calls(size)),
    'check with the analysis that tidies, by rules': (size) => timed(CHECK, `rules-${size}`),
  };
  for (const [work, job] of Object.entries(jobs)) printRow(work, ...(await medians(3, job(SMALL), job(LARGE))).map(ms));
  const [alone = 0, among = 0] = await medians(3, timed(CHECK, 'project-0'), timed(CHECK, 'monorepo'));
  printRow(`check: what ${UNRELATED_FILES} unrelated files add`, ms(among - alone));
}
