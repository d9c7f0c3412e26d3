import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { layOut } from './lay-out';
import type { Message, Replies } from './messages';
import { MOCK_URL, PROMPT, startMockModel } from './mock-model';
import { powerShellVariables } from './powershell';
import { SANDBOX_CLAUDE } from './sandbox';
import type { Scenario } from './scenario';

const FLAGS = [
  '--print',
  '--verbose',
  '--input-format=stream-json',
  '--output-format=stream-json',
  '--permission-prompt-tool=stdio',
];

const ENVIRONMENT = {
  SHELL: '/bin/bash',
  ANTHROPIC_API_KEY: 'mock',
  ANTHROPIC_BASE_URL: MOCK_URL,
  HTTP_PROXY: MOCK_URL,
  HTTPS_PROXY: MOCK_URL,
  NO_PROXY: '127.0.0.1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_MAX_RETRIES: '0',
  DISABLE_AUTOUPDATER: '1',
};

/** Claude Code hands each command to this program, which ignores it. */
const RUN_NOTHING = { CLAUDE_CODE_SHELL_PREFIX: '/usr/bin/true' };

interface Conversation {
  readonly messages: readonly Message[];
  /** The requests that reached the model. */
  readonly sent: readonly string[];
}

/** Claude Code, running without a terminal. */
export interface Headless {
  /** The reply to a control request, which is sent once. */
  ask<Request extends keyof Replies>(request: Request): Promise<Replies[Request]>;
  /** Lets the model make the scenario's calls, once, and declines every prompt. */
  converse(): Promise<Conversation>;
}

/** Works only inside the sandbox, whose end also ends Claude Code. */
export async function startHeadless(scenario: Scenario): Promise<Headless> {
  const cwd = layOut(scenario);
  const sent = await startMockModel(scenario.calls ?? []);
  const { stdin, stdout } = spawn(SANDBOX_CLAUDE, [...FLAGS, ...(scenario.args ?? [])], {
    cwd,
    env: { ...process.env, ...ENVIRONMENT, ...powerShellVariables(scenario), ...(scenario.run ? {} : RUN_NOTHING) },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface(stdout)[Symbol.asyncIterator]();
  const messages: Message[] = [];
  const send = (message: object) => stdin.write(`${JSON.stringify(message)}\n`);

  /** The first message that `isWanted`, whether it has come already or is yet to. */
  async function find<Wanted extends Message>(isWanted: (message: Message) => message is Wanted): Promise<Wanted> {
    let found = messages.find(isWanted);
    while (!found) {
      const line = await lines.next();
      if (line.done) throw new Error('Claude Code ended early.');
      const message: Message = JSON.parse(line.value);
      messages.push(message);
      if (message.type === 'control_request') send(declining(message.request_id));
      if (isWanted(message)) found = message;
    }
    return found;
  }

  const started = new Set<string>();
  function sendOnce(name: string, message: object): void {
    if (!started.has(name)) send(message);
    started.add(name);
  }

  const claude: Headless = {
    async ask<Request extends keyof Replies>(subtype: Request) {
      sendOnce(subtype, { type: 'control_request', request_id: subtype, request: { subtype } });
      const { response } = await find(
        (message): message is Extract<Message, { type: 'control_response' }> =>
          message.type === 'control_response' && message.response.request_id === subtype,
      );
      if (response.error) throw new Error(response.error);
      return response.response as Replies[Request];
    },
    async converse() {
      sendOnce('prompt', { type: 'user', message: { role: 'user', content: PROMPT } });
      await find((message) => message.type === 'result');
      return { messages, sent };
    },
  };
  await claude.ask('initialize');
  return claude;
}

const declining = (request_id: string) => ({
  type: 'control_response',
  response: { subtype: 'success', request_id, response: { behavior: 'deny', message: 'Declined.' } },
});
