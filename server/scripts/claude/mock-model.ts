import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Call } from './scenario';

/** The sandbox has a loopback of its own, so the port is free. */
const PORT = 8417;
export const MOCK_URL = `http://127.0.0.1:${PORT}`;

/** The user's message. It tells the main conversation from those of subagents and background requests. */
export const PROMPT = 'Make the recorded calls.';

export const callId = (index: number): string => `toolu_call${index}`;

interface Turn {
  readonly block: object;
  readonly delta: object;
  readonly stop: 'tool_use' | 'end_turn';
}

const FINISH: Turn = {
  block: { type: 'text', text: '' },
  delta: { type: 'text_delta', text: 'Done.' },
  stop: 'end_turn',
};

const calling = ({ tool, input }: Call, index: number): Turn => ({
  block: { type: 'tool_use', id: callId(index), name: tool, input: {} },
  delta: { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  stop: 'tool_use',
});

/**
 * Serves a Messages API whose model makes `calls`, one a turn. It is also a proxy that refuses every request.
 * Gives the list in which the requests of the main conversation collect.
 */
export async function startMockModel(calls: readonly Call[]): Promise<readonly string[]> {
  const turns = calls.map(calling);
  const received: string[] = [];

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await text(request);
    if (request.url?.split('?')[0] !== '/v1/messages') return void response.writeHead(404).end();
    const { model, tools = [] }: { model: string; tools?: unknown[] } = JSON.parse(body);
    const isMain = tools.length > 0 && body.includes(PROMPT);
    if (isMain) received.push(body);
    const turn = (isMain && turns.shift()) || FINISH;
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(eventStream(model, turn));
  }

  await once(createServer(answer).listen(PORT, '127.0.0.1'), 'listening');
  return received;
}

function eventStream(model: string, { block, delta, stop }: Turn): string {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const events = {
    message_start: { message: { id: randomUUID(), type: 'message', role: 'assistant', model, content: [], usage } },
    content_block_start: { index: 0, content_block: block },
    content_block_delta: { index: 0, delta },
    content_block_stop: { index: 0 },
    message_delta: { delta: { stop_reason: stop }, usage },
    message_stop: {},
  };
  return Object.entries(events)
    .map(([type, data]) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
    .join('');
}
