// One request to a Chat Completions server, with everything that can go wrong on the way.
import { once } from 'node:events';
import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { setTimeout as wait } from 'node:timers/promises';
import { isRecord } from '../../core/text/json.ts';
import { shorten } from '../../core/text/words.ts';
import { Refusal } from '../refusal.ts';

export const MOST_RETRIES = 3;
const LONGEST_WAIT_S = 60;
const MOST_REPLY_BYTES = 2_000_000;
/** A shorter key is a placeholder such as "none", and may be an ordinary word of a reply. */
const SHORTEST_SECRET = 8;

export interface Server {
  readonly url: URL;
  readonly key: string | undefined;
  readonly seconds: number;
  /** Aborted when the user interrupts. */
  readonly signal: AbortSignal;
  onRetry(message: string): void;
}

/** No fault of the model's. `final` means that no other trial would fare better. */
export class ServerFault extends Error {
  readonly reach: 'passing' | 'trial' | 'final';
  readonly retryAfter: number | undefined;
  constructor(message: string, reach: ServerFault['reach'] = 'trial', retryAfter?: number) {
    super(message);
    this.reach = reach;
    this.retryAfter = retryAfter;
  }
}

export function endpointOf(given: string): URL {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Refusal('--url must begin with http:// or https://, as in http://localhost:11434/v1.');
  if (url.username || url.password)
    throw new Refusal('--url must not hold a password. Put the key in MODEL_KEY.');
  url.pathname = `${url.pathname.replace(/(\/chat\/completions)?\/*$/, '')}/chat/completions`;
  return url;
}

export function keyOf(given = ''): string | undefined {
  if (/[^ -~]/.test(given.trim()))
    throw new Refusal('MODEL_KEY holds a character that no key has, such as a line break.');
  return given.trim() || undefined;
}

const UNREACHABLE: Record<string, string> = {
  ECONNREFUSED: 'Nothing is listening there. Is the server running, and on that port?',
  ENOTFOUND: 'There is no host of that name.',
  EPROTO: 'It does not speak HTTPS. Try http://.',
};

/** Not `fetch`, which has a time limit of its own that a slow local model can pass. No redirect is followed. */
async function post({ url, key, seconds, signal }: Server, body: string): Promise<[IncomingMessage, string]> {
  const limit = new AbortController();
  const stop = (): void => limit.abort();
  const timer = setTimeout(stop, seconds * 1000);
  signal.addEventListener('abort', stop);
  try {
    signal.throwIfAborted();
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'tools-and-evidence',
      ...(key && { authorization: `Bearer ${key}` }),
    };
    const request = (url.protocol === 'https:' ? https : http)(url, {
      method: 'POST',
      headers,
      signal: limit.signal,
    });
    // An error after the headers reaches the loop below as well.
    const [response] = (await once(request.on('error', () => {}).end(body), 'response')) as [IncomingMessage];
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MOST_REPLY_BYTES)
        throw new ServerFault(`The reply had not ended after ${MOST_REPLY_BYTES / 1e6} MB.`);
    }
    return [response, new TextDecoder().decode(Buffer.concat(chunks))];
  } catch (error) {
    if (signal.aborted || error instanceof ServerFault) throw error;
    if (limit.signal.aborted)
      throw new ServerFault(
        `The reply had not ended after ${seconds} s. A slow model needs a longer --timeout.`,
      );
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (code === 'ECONNRESET' || code === 'EPIPE')
      throw new ServerFault('The server hung up before its reply had ended.', 'passing');
    throw new ServerFault(
      `${url.origin} could not be reached. ${UNREACHABLE[code] ?? (message || code)}`,
      'final',
    );
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }
}

/** Servers put their words in `error.message`, `error`, `message` or `detail`, and Gemini puts that in a list. */
function complaintIn(body: unknown): string | undefined {
  const [first] = [body].flat();
  if (typeof first === 'string') return first;
  return isRecord(first) ? complaintIn(first.error ?? first.message ?? first.detail) : undefined;
}

/** Most servers keep their API under /v1, and say only "not found" without it. */
function whatIsMissing({ origin, pathname }: URL): string {
  return /\/v\d/.test(pathname)
    ? `Check --model, and that ${pathname} is the right path.`
    : `The address has no /v1: try --url ${origin}${pathname.replace(/\/chat\/completions$/, '/v1')}, or check --model.`;
}

export interface Choice {
  readonly message: Record<string, unknown>;
  readonly finish_reason?: unknown;
}

async function askOnce(server: Server, request: string): Promise<Choice> {
  const { url, key } = server;
  const [{ statusCode: status = 0, headers }, text] = await post(server, request);
  // Some servers quote the key back, and all that comes from here may be printed or saved.
  const hide = (said: string): string => (key ? said.replaceAll(key, '[MODEL_KEY]') : said);
  const isSecret = (key?.length ?? 0) >= SHORTEST_SECRET;
  let body: unknown;
  try {
    body = JSON.parse(text, (_, value) => (isSecret && typeof value === 'string' ? hide(value) : value));
  } catch {}
  const quoted = (said: string): string =>
    shorten(hide(said).replace(/\s+/g, ' ').trim(), 500) || '(nothing)';
  const complaint = (from = body): string => quoted(complaintIn(from) ?? JSON.stringify(from) ?? text);

  if (status >= 300 && status < 400)
    throw new ServerFault(
      `The server redirects to ${quoted(headers.location ?? '')}. Nothing was sent there: give it as --url if you trust it.`,
      'final',
    );
  if (status >= 400) {
    const advice = { 401: ' (Check MODEL_KEY.)', 404: ` (${whatIsMissing(url)})` }[status] ?? '';
    const reach =
      status === 429 || status >= 500 ? 'passing' : [401, 404, 405].includes(status) ? 'final' : 'trial';
    const after = headers['retry-after'] ?? '';
    throw new ServerFault(
      `The server answered ${status}: ${complaint()}${advice}`,
      reach,
      /^[\d.]+$/.test(after) ? Number(after) : undefined,
    );
  }
  if (body === undefined) throw new ServerFault(`The reply is not JSON: ${shorten(quoted(text), 120)}`);
  const choice: unknown = Object(body).choices?.[0];
  if (isRecord(choice) && (choice.error || choice.finish_reason === 'error'))
    throw new ServerFault(`The server failed part-way: ${complaint(choice.error ?? body)}`);
  if (!isRecord(choice) || !isRecord(choice.message))
    throw new ServerFault(`The server sent no message from the model: ${complaint()}`);
  return { message: choice.message, finish_reason: choice.finish_reason };
}

export async function ask(server: Server, request: object): Promise<Choice> {
  for (let retries = 0; ; retries++) {
    try {
      return await askOnce(server, JSON.stringify(request));
    } catch (error) {
      if (!(error instanceof ServerFault) || error.reach !== 'passing' || retries === MOST_RETRIES)
        throw error;
      const seconds = error.retryAfter ?? 2 ** retries / 2;
      if (seconds > LONGEST_WAIT_S)
        throw new ServerFault(`${error.message} It asks for a wait of ${seconds} s.`, 'final');
      server.onRetry(`${error.message} Trying again in ${seconds} s.`);
      await wait(seconds * 1000, undefined, { signal: server.signal });
    }
  }
}
