import { SdkError, SdkErrorCode, SdkHttpError, SseError, UnauthorizedError } from '@modelcontextprotocol/client';

/** The message completes a sentence about the server. `said` is text of the server's that bears it out. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly said = '',
  ) {
    super(message);
  }
}

const SIGN_IN =
  "wants a sign-in, or refused the credentials. Claude Code's own sign-in is never read: give the server a token in headers or through a headersHelper";

const NETWORK_FAULTS: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'refused the connection: nothing listens at that address',
  ENOTFOUND: 'cannot be reached: its host is unknown',
  ECONNRESET: 'dropped the connection',
};

/** The error, then what caused it. */
const chainOf = (error: unknown): Error[] =>
  error instanceof Error ? [error, ...chainOf(error.cause ?? causeInData(error))] : [];

const causeInData = (error: Error): unknown => (error instanceof SdkError ? Object(error.data).cause : undefined);

function statusOf(error: Error): number | undefined {
  if (error instanceof UnauthorizedError) return 401;
  if (error instanceof SdkHttpError) return error.status;
  if (error instanceof SseError) return error.code;
  return Number(/\(HTTP (\d{3})\)/.exec(error.message)?.[1]) || undefined;
}

export function explain(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const chain = chainOf(error);
  const said = chain.at(-1)?.message ?? String(error);
  const status = chain.map(statusOf).find(Boolean);
  if (status === 401 || status === 403) return new Failure(SIGN_IN);
  if (status === 404 || status === 405) {
    return new Failure(`answered HTTP ${status}. Check the path in its url, and whether its type is http or sse`);
  }
  if (status && status >= 300) return new Failure(`answered HTTP ${status}`, said);
  const fault = Object.entries(NETWORK_FAULTS).find(([code]) => said.includes(code));
  if (fault) return new Failure(fault[1]);
  const isForeign = chain.some(
    (each) => each instanceof SdkError && each.code === SdkErrorCode.ClientHttpUnexpectedContent,
  );
  return new Failure(isForeign || status ? 'does not speak MCP at that address' : 'did not list its tools', said);
}
