import { commands, ProgressLocation, window, workspace } from 'vscode';
import { withoutLinks } from '../inert';
import type { Server } from '../server';
import { planRequest, type Job, type JobOutcome, type JobPlan } from '#protocol';

/** Nothing starts but through here: in a trusted workspace, once the user has seen and confirmed the server's plan. */
export class Runner {
  /** The plans confirmed in this window. Any change to a definition makes another plan. */
  readonly #confirmed = new Set<string>();

  constructor(private readonly server: Server) {}

  /** Undefined when it was refused, declined or cancelled. `verb` labels the button that agrees. */
  async run(job: Job, verb: string, title: string, input?: string): Promise<JobOutcome | undefined> {
    if (!workspace.isTrusted) return void explainTrust();
    const plan = await this.server.request(planRequest, job);
    if ('refusal' in plan) return void window.showWarningMessage(withoutLinks(plan.refusal));
    if (!(await this.#confirm(plan, verb))) return undefined;

    const params = { job, digest: plan.digest, trusted: workspace.isTrusted, input };
    const outcome = await window.withProgress(
      { location: ProgressLocation.Notification, title: withoutLinks(title), cancellable: true },
      (progress, token) => this.server.run(params, token, (message) => progress.report({ message })),
    );
    return outcome && 'refusal' in outcome ? void window.showWarningMessage(withoutLinks(outcome.refusal)) : outcome;
  }

  async #confirm({ question, details, digest }: JobPlan, verb: string): Promise<boolean> {
    if (this.#confirmed.has(digest)) return true;
    const answer = await window.showWarningMessage(question, { modal: true, detail: details.join('\n') }, verb);
    if (answer === verb) this.#confirmed.add(digest);
    return answer === verb;
  }
}

async function explainTrust(): Promise<void> {
  const manage = 'Manage Workspace Trust';
  const answer = await window.showWarningMessage('Hooks and MCP servers start only in a trusted workspace.', manage);
  if (answer === manage) await commands.executeCommand('workbench.trust.manage');
}
