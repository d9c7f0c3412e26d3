// The entry of `dist/mcp.js`, which is loaded only once the user has agreed to a discovery.
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { Client, type Transport } from '@modelcontextprotocol/client';
import type { AnnouncedTool, Discovery } from '#core/index';
import { describeEnding, type Environment } from '#core/text/launch';
import { version } from '../../../package.json';
import { explain, Failure } from './failure';
import { helperHeaders, remoteTransport } from './remote';
import { StdioTransport } from './stdio';

export { writeFile } from 'atomically';

export interface Controls {
  readonly signal: AbortSignal;
  readonly report: (step: string) => void;
}

export type Answer = ({ readonly tools: readonly AnnouncedTool[] } | { readonly failure: Failure }) & {
  /** What the `headersHelper` added, which is as secret as the rest. */
  readonly headers: Environment;
};

const MAX_PAGES = 1000;

/** Throws only when it is cancelled. Either way, no process and no connection is left. */
export async function listTools(discovery: Discovery, { signal, report }: Controls): Promise<Answer> {
  const { endpoint } = discovery;
  let headers: Environment = {};
  try {
    signal.throwIfAborted();
    if (endpoint.transport !== 'stdio' && endpoint.headersHelper) {
      report('Running the headersHelper');
      headers = await helperHeaders(endpoint.headersHelper, signal);
    }
    report(endpoint.transport === 'stdio' ? 'Starting the server' : 'Connecting');
    const transport =
      endpoint.transport === 'stdio' ? new StdioTransport(endpoint.launch) : remoteTransport(endpoint, headers);
    return { tools: await ask(transport, discovery, { signal, report }), headers };
  } catch (error) {
    signal.throwIfAborted();
    return { failure: explain(error), headers };
  }
}

async function ask(transport: Transport, discovery: Discovery, { signal, report }: Controls): Promise<AnnouncedTool[]> {
  const { timeLimitMs } = discovery;
  const client = clientFor(discovery);
  const deadline = AbortSignal.timeout(timeLimitMs);
  const local = transport instanceof StdioTransport ? transport : undefined;
  let quit: Failure | undefined;
  void local?.tree.ending.then((ending) => (quit = new Failure(describeEnding(ending))));

  async function list(): Promise<AnnouncedTool[]> {
    const options = { timeout: 2 * timeLimitMs };
    await client.connect(transport, options);
    report('Listing the tools');
    return client.getServerCapabilities()?.tools ? (await client.listTools(undefined, options)).tools : [];
  }

  // The client does not heed a signal at every stage, such as while an event stream opens.
  const stopped = Promise.race([once(signal, 'abort'), once(deadline, 'abort')]).then(() => {
    const advice = local?.noise ? '. It printed something other than MCP messages' : '. MCP_TIMEOUT sets that limit';
    throw new Failure(`did not answer within ${timeLimitMs / 1000} s${advice}`);
  });
  try {
    return await Promise.race([list(), stopped]);
  } catch (error) {
    const { message, said } = quit ?? explain(error);
    throw new Failure(message, [said, local?.noise, local?.stderr].filter(Boolean).join('\n'));
  } finally {
    await transport.close();
  }
}

/** It announces what Claude Code does, since a server may offer some tools only to a client with roots or forms. */
function clientFor({ endpoint, projectDir }: Discovery): Client {
  const client = new Client(
    { name: 'claude-config', version },
    {
      capabilities: { roots: { listChanged: true }, elicitation: { form: {}, url: {} } },
      versionNegotiation: { mode: endpoint.transport === 'http' ? 'auto' : 'legacy' },
      listMaxPages: MAX_PAGES,
    },
  );
  client.setRequestHandler('roots/list', () => ({ roots: [{ uri: pathToFileURL(projectDir).href }] }));
  client.setRequestHandler('elicitation/create', () => ({ action: 'cancel' }));
  return client;
}
