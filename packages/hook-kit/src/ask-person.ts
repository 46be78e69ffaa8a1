import { type Endpoint, pollOutcome, type Receipt } from '@echo/client';
import { DEFAULT_TIMEOUT_SECONDS, type Outcome, redact, shorten } from '@echo/envelope';
import type { Ask } from './adapter.ts';

const MAX_REQUEST_BYTES = 9 * 1024 * 1024;
const CHECK_MS = 300;
/** How long an agent that shows no prompt of its own is kept waiting for a server that has gone. */
const HIDDEN_PATIENCE_SECONDS = 30;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'];

/** Posts the request and waits. `undefined` means that the agent no longer needs the answer. Failures throw. */
export async function askPerson(endpoint: Endpoint, ask: Ask, postBy: number): Promise<Outcome | undefined> {
  const { session_id, human_in_the_loop: terms } = ask.request;
  const over = new AbortController();
  const stop = (): void => over.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const watch = setInterval(() => ask.isOver() && stop(), CHECK_MS);
  try {
    const body = shorten(redact(ask.request), MAX_REQUEST_BYTES);
    const { id } = await endpoint.call<Receipt>('POST', '/events', { body, timeoutMs: postBy - Date.now() });
    if (!Number.isInteger(id)) throw new Error('The server at ECHO_URL is not echo.');

    const patience = terms.hand_back_after ? HIDDEN_PATIENCE_SECONDS : (terms.timeout ?? DEFAULT_TIMEOUT_SECONDS);
    try {
      return await pollOutcome(endpoint, {
        id,
        sessionId: session_id,
        patienceMs: patience * 1000,
        signal: over.signal,
      });
    } catch (error) {
      if (!over.signal.aborted) throw error;
      const options = { query: { session_id }, body: { cancel_reason: 'elsewhere' }, timeoutMs: 500 };
      // If this does not get through, the lease closes the card.
      await endpoint.call('POST', `/events/${id}/cancel`, options).catch(() => {});
      return undefined;
    }
  } finally {
    clearInterval(watch);
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
