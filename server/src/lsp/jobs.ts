// The one way from an editor to a process or a host: a plan, the user's consent, then a run of exactly that plan.
import { createHash } from 'node:crypto';
import { LSPErrorCodes, ProgressType, ResponseError } from './library';
import { refuse, type Refusal } from '#core/index';
import { planRequest, runRequest, type Job } from '#protocol';
import { prepareTrial } from './hook-trials';
import { prepareDiscovery } from './mcp-tools';
import type { Prepared } from './prepared';
import type { Feature, Session } from './session';

const prepare = (session: Session, job: Job): Prepared | Refusal =>
  job.kind === 'mcp' ? prepareDiscovery(session, job) : prepareTrial(session, job);

const digestOf = ({ plan }: Prepared) => createHash('sha256').update(JSON.stringify(plan)).digest('hex');

export const jobs: Feature = (session) => {
  session.onRequest(planRequest, (job) => {
    const prepared = prepare(session, job);
    if ('refusal' in prepared) return prepared;
    return { question: prepared.plan.question, details: prepared.plan.details, digest: digestOf(prepared) };
  });

  session.onRequest(runRequest, async ({ job, digest, trusted, input = '', stepToken }, token) => {
    if (trusted !== true) return refuse('Hooks and MCP servers start only in a trusted workspace.');
    const prepared = prepare(session, job);
    if ('refusal' in prepared) return prepared;
    if (digestOf(prepared) !== digest)
      return refuse('Its definition changed after you were asked, so nothing was started.');

    const cancellation = new AbortController();
    token.onCancellationRequested(() => cancellation.abort());
    if (token.isCancellationRequested) cancellation.abort();
    const { signal } = cancellation;
    const report = (step: string) => {
      if (stepToken) void session.connection.sendProgress(new ProgressType<string>(), stepToken, step);
    };
    try {
      return await prepared.run({ signal, report }, input);
    } catch (error) {
      throw signal.aborted ? new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.') : error;
    }
  });
  return {};
};
