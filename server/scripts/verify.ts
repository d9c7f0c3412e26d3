// `npm run verify -- VERSION [--only PREFIX]…`: what a release of Claude Code does that `schemas/` and the recorded
// cases do not say. Linux only, with bubblewrap.
import { execFileSync } from 'node:child_process';
import { Command } from 'commander';
import { counted } from '#core/text/wording';
import { installRelease } from './claude/install';
import { sandboxed } from './claude/sandbox';
import { temporaryFolder } from './files';
import { replayableCases } from './verify/cases';
import { compareNames } from './verify/names';
import { replayCases } from './verify/replay';

const command = new Command('npm run verify --')
  .argument('<version>', 'a release of Claude Code, or `latest`')
  .option('--only <prefix...>', 'replay just the cases whose ids start so')
  .action(verify);

async function verify(wanted: string, { only = [''] }: { only?: string[] }): Promise<void> {
  const unmatched = only.find((prefix) => replayableCases([prefix]).length === 0);
  if (unmatched) command.error(`No case's id starts with ${unmatched}.`, { exitCode: 2 });
  try {
    // Without socat, Claude Code's own sandbox stays off, and the cases about it would seem to have changed.
    execFileSync(...sandboxed(['sh', '-c', 'git --version && socat -V'], {}), { stdio: 'ignore' });
  } catch {
    command.error('This takes Linux, git and socat in /usr/bin, and a working bubblewrap (`bwrap`).', { exitCode: 2 });
  }

  const folder = temporaryFolder();
  const { version, program, declarations } = installRelease(folder, wanted);
  console.log(`Claude Code ${version}\n`);
  const namesAgree = reportNames(declarations);

  const cases = replayableCases(only);
  const calls = cases.flatMap((each) => each.calls ?? []);
  console.log(`\nReplaying ${counted(cases.length, 'case')} with ${counted(calls.length, 'call')}…`);
  const outcomes = await replayCases(cases, program, folder);
  const changes = outcomes.flatMap((each) => each.changes).length;
  const failures = outcomes.flatMap((each) => each.failures).length;
  console.log(`${counted(changes, 'changed answer')}, ${counted(failures, 'question')} without an answer.`);
  process.exitCode = namesAgree && changes + failures === 0 ? 0 : 1;
}

function reportNames(declarations: string): boolean {
  const comparisons = compareNames(declarations);
  for (const { kind, declared, lacking, excess } of comparisons) {
    const summary = `${declared} declared; schemas/ lacks ${lacking.length} and has ${excess.length} in excess`;
    console.log(`${kind}: ${declared > 0 ? summary : 'not compared, as this SDK has no list of them'}`);
    for (const name of lacking) console.log(`  lacking: ${name}`);
    for (const name of excess) console.log(`  in excess: ${name}`);
  }
  return comparisons.every(({ declared, lacking, excess }) => declared > 0 && lacking.length + excess.length === 0);
}

command.parseAsync().catch((error: Error) => command.error(error.message));
