import { commands, window } from 'vscode';
import { plainItem, withoutLinks } from '../inert';
import type { Results } from './results';
import type { Services } from './services';
import { serversRequest, type JobOutcome, type McpJob } from '#protocol';

export interface DiscoveryWish {
  /** Without it, the user picks a server. */
  job?: McpJob;
  /** It began in the list of suggestions, which opens again with the tools in it. */
  thenSuggest?: boolean;
}

export async function discoverTools(services: Services, wish: DiscoveryWish = {}): Promise<JobOutcome | undefined> {
  const job = wish.job ?? (await pickServer(services));
  const outcome = job && (await services.runner.run(job, 'List Tools', `MCP server "${job.server}"`));
  if (outcome) void announce(outcome, services.results);
  if (outcome && !outcome.failed && wish.thenSuggest) await commands.executeCommand('editor.action.triggerSuggest');
  return outcome;
}

async function pickServer({ server, folder }: Services): Promise<McpJob | undefined> {
  const choices = folder.current
    ? await server.request(serversRequest, { directory: folder.current.uri.toString() })
    : [];
  if (choices.length === 0) return void window.showInformationMessage('No MCP server is configured for this folder.');
  return (await window.showQuickPick(choices.map(plainItem), { placeHolder: 'The MCP server to ask for its tools' }))
    ?.job;
}

async function announce(outcome: JobOutcome, results: Results): Promise<void> {
  const { failed, summary, details } = outcome;
  if (failed) {
    // What the server said usually names the cause.
    if (details.length > 0) results.show(outcome);
    await window.showErrorMessage(withoutLinks(summary));
  } else if (await window.showInformationMessage(withoutLinks(summary), 'Show Names')) results.show(outcome);
}
