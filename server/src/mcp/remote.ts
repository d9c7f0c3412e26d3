import { SSEClientTransport, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import * as z from 'zod/mini';
import { HEADERS_HELPER_LIMIT_MS } from '#schemas/catalog/launching';
import type { RemoteServer } from '#core/index';
import { describeEnding, type Environment, type Launch } from '#core/text/launch';
import { run } from '../host/processes';
import { Failure } from './failure';

/** Both transports follow a redirect only within the origin, so nothing goes to a host that the user has not seen. */
export function remoteTransport({ transport, url, headers: written }: RemoteServer, more: Environment): Transport {
  const headers = new Headers();
  for (const [name, value] of [...Object.entries(written), ...Object.entries(more)]) headers.set(name, value);
  const Kind = transport === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport;
  return new Kind(new URL(url), { requestInit: { headers } });
}

/** Its output is never repeated, since whatever it printed may be a token. */
export async function helperHeaders(helper: Launch, signal: AbortSignal): Promise<Environment> {
  const { ending, stdout, stderr } = await run(helper, '', HEADERS_HELPER_LIMIT_MS, signal);
  if (ending.kind !== 'exited' || ending.code !== 0) {
    throw new Failure(`was not asked, because its headersHelper ${describeEnding(ending)}`, stderr);
  }
  try {
    return z.parse(z.record(z.string(), z.string()), JSON.parse(stdout));
  } catch {
    throw new Failure('was not asked, because its headersHelper did not print a JSON object of strings', stderr);
  }
}
