import { isObject, type JsonObject, tryParseJson } from '@echo/envelope';
import { transport } from '#transport';
import { EchoError } from './echo-error.ts';
import type { HttpReply, Transport } from './transport.ts';

export const DEFAULT_URL: string = 'http://localhost:4000';
const DEFAULT_TIMEOUT_MS = 15_000;

export type Query = Record<string, string | number | readonly string[] | undefined>;

export interface CallOptions {
  query?: Query;
  /** A string is sent as it is, anything else as JSON. */
  body?: unknown;
  /** Statuses besides 2xx whose body is a result. */
  accept?: number[];
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** One echo server, and how to call it. */
export class Endpoint {
  readonly token: string | undefined;
  readonly #base: string;
  readonly #headers: Record<string, string>;
  readonly #transport: Transport;

  constructor(url: string, token?: string, headers: Record<string, string> = {}, via: Transport = transport) {
    if (!/^https?:\/\/[^/]/i.test(url)) throw new TypeError(`The URL of echo must look like ${DEFAULT_URL}.`);
    this.#base = url.replace(/\/$/, '');
    this.token = token;
    this.#transport = via;
    this.#headers = token ? { ...headers, Authorization: `Bearer ${token}` } : headers;
  }

  url(path: string, query: Query = {}): URL {
    const url = new URL(this.#base + path);
    for (const [name, values] of Object.entries(query)) {
      for (const value of [values ?? []].flat()) url.searchParams.append(name, String(value));
    }
    return url;
  }

  /** `T` is what the route is documented to return. */
  async call<T>(method: string, path: string, options: CallOptions = {}): Promise<T> {
    const { status, text } = await this.#send(method, path, options);
    const reply = status === 204 ? {} : tryParseJson(text);
    const isResult = (status >= 200 && status < 300) || options.accept?.includes(status);
    if (isResult && typeof reply === 'object' && reply !== null) return reply as T;
    const error: JsonObject = isObject(reply) && isObject(reply.error) ? reply.error : {};
    const message = error.message ?? `${this.#base} replied ${status}, but not as echo does. Check the URL.`;
    throw new EchoError(status, String(error.code ?? 'not_echo'), String(message));
  }

  async #send(method: string, path: string, options: CallOptions): Promise<HttpReply> {
    const { query, body, timeoutMs = DEFAULT_TIMEOUT_MS, signal } = options;
    signal?.throwIfAborted();
    const text = typeof body === 'string' || body === undefined ? body : JSON.stringify(body);
    const headers = text === undefined ? this.#headers : { ...this.#headers, 'Content-Type': 'application/json' };
    const limit = new AbortController();
    const abort = (): void => limit.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener('abort', abort);
    try {
      return await this.#transport({ method, url: this.url(path, query), headers, body: text, signal: limit.signal });
    } catch (error) {
      signal?.throwIfAborted();
      const reason = limit.signal.aborted ? 'no reply in time' : (isObject(error) && error.code) || 'no connection';
      throw new EchoError(0, 'unreachable', `Cannot reach echo at ${this.#base} (${reason}).`);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }
}
