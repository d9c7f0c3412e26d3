// Runs inside the sandbox.
import { cpus } from 'node:os';
import { compareCheck, measureGrowth } from './command-line';
import { compareServers, measureActivation, measureLatency, measureRename } from './editor';
import { LARGE, SMALL } from './inputs';
import { printRow } from './stopwatch';

async function measure(): Promise<void> {
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n`);
  printRow('Medians, side by side', 'ours', 'peer', 'speed-up');
  await compareCheck();
  await compareServers();
  console.log();
  printRow('Latency', 'median', '95%');
  await measureLatency();
  console.log();
  printRow('Growth', String(SMALL), String(LARGE));
  await measureActivation();
  await measureRename();
  await measureGrowth();
}

void measure();
