import { mkdirSync } from 'node:fs';
import {
  commandHooks,
  inEffect,
  parseInput,
  planTrial,
  refuse,
  reportTrial,
  sampleInput,
  type Refusal,
} from '#core/index';
import { touches } from '#core/text/span';
import { sampleRequest, type HookJob, type HookSample } from '#protocol';
import { ownEnvironment } from '../host/environment';
import { run } from '../host/processes';
import type { Prepared } from './prepared';
import type { Feature, Session } from './session';
import { toPath } from './uris';

function hooksAt({ workspace }: Session, uri: string) {
  const file = toPath(uri);
  return file === undefined ? [] : commandHooks(workspace, file);
}

export const hookTrials: Feature = (session) => {
  session.onRequest(sampleRequest, ({ uri, range }): HookSample | null => {
    const cursor = session.cursor({ textDocument: { uri }, position: range.start });
    const hooks = hooksAt(session, uri);
    const index = hooks.findLastIndex(({ span }) => cursor && touches(span, cursor.offset));
    const found = hooks[index];
    if (!found) return null;
    const hook = inEffect(found);
    return { job: { kind: 'hook', uri, index }, event: hook.event, input: sampleInput(hook) };
  });

  // Only a client that can ask for consent is offered a way in.
  const command = session.clientFeatures.tryHookCommand;
  if (!command) return {};
  session.connection.onCodeLens(({ textDocument }) =>
    hooksAt(session, textDocument.uri).map((hook) => {
      const location = session.locationOf(hook);
      return { range: location.range, command: { title: 'Try this hook', command, arguments: [{ location }] } };
    }),
  );
  return { codeLensProvider: {} };
};

export function prepareTrial(session: Session, { uri, index }: HookJob): Prepared | Refusal {
  const found = hooksAt(session, uri)[index];
  if (!found) return refuse('That hook is gone, or it is not well-formed now.');
  const hook = inEffect(found);
  const plan = planTrial(hook, ownEnvironment());
  if ('refusal' in plan) return plan;
  const { launch, seconds, dataDir } = plan.work;
  return {
    plan,
    async run({ signal }, text) {
      const input = parseInput(text);
      if (!input) return refuse('The input must be a JSON object. The hook was not started.');
      if (dataDir) mkdirSync(dataDir, { recursive: true });
      // One line, as Claude Code sends it: a script may well use `read` or `grep` on it.
      const finished = await run(launch, `${JSON.stringify(input)}\n`, seconds * 1000, signal);
      return reportTrial(hook, plan.work, input, finished);
    },
  };
}
