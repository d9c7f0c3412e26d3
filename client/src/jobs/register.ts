import { commands, Disposable, type Uri } from 'vscode';
import type { Server } from '../server';
import type { StartFolder } from '../views/start-folder';
import { discoverTools, type DiscoveryWish } from './discover-tools';
import { HookTrials, RUN_HOOK } from './hook-trials';
import { Results } from './results';
import { Runner } from './runner';
import type { Location } from '#protocol';

/** The commands that can start a hook or a server. A row of a view, a lens or a suggestion names which. */
export function registerJobs(server: Server, folder: StartFolder): Disposable {
  const services = { server, folder, runner: new Runner(server), results: new Results() };
  const trials = new HookTrials(services);
  return Disposable.from(
    services.results,
    trials,
    commands.registerCommand('claudeConfig.discoverMcpTools', (from?: DiscoveryWish) => discoverTools(services, from)),
    commands.registerCommand('claudeConfig.tryHook', (from?: { location?: Location }) => trials.open(from?.location)),
    commands.registerCommand(RUN_HOOK, (input: Uri) => trials.run(input)),
  );
}
