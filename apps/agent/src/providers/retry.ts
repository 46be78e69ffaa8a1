import { setTimeout as sleep } from 'node:timers/promises';
import { type ModelReply, type ModelRequest, type Provider, ProviderError } from './provider.ts';

const RETRIES = 3;
const FIRST_WAIT_MS = 500;
const MAX_WAIT_MS = 60_000;
/** In seconds. A local model on a CPU can take minutes to load and to read a long prompt. */
const DEFAULT_TIMEOUT = 600;

export interface Waiting {
  /** The seconds that the model may stay silent. */
  timeout?: number;
  onNotice(text: string): void;
}

/** Tries again after a transient failure, unless some of the reply has been shown already. */
export async function completeWithRetries(
  provider: Provider,
  request: ModelRequest,
  waiting: Waiting,
): Promise<ModelReply> {
  let hasOutput = false;
  const onDelta: ModelRequest['onDelta'] = (kind, text) => {
    hasOutput = true;
    request.onDelta(kind, text);
  };
  for (let retry = 0; ; retry++) {
    try {
      return await completeInTime(provider, { ...request, onDelta }, waiting);
    } catch (error) {
      request.signal.throwIfAborted();
      if (!(error instanceof ProviderError) || error.kind !== 'transient' || hasOutput) throw error;
      const wait = error.retryAfterMs ?? FIRST_WAIT_MS * 2 ** retry;
      if (wait > MAX_WAIT_MS)
        throw new ProviderError(`${error.message} It asks for a wait of ${inWords(wait)}.`, 'fatal');
      if (retry === RETRIES) throw error;
      waiting.onNotice(`${error.message} Trying again in ${inWords(wait)}.`);
      await sleep(wait, undefined, { signal: request.signal });
    }
  }
}

/** One attempt, which reports a silence and ends when the silence has lasted for the timeout. */
async function completeInTime(provider: Provider, request: ModelRequest, waiting: Waiting): Promise<ModelReply> {
  const limit = (waiting.timeout ?? DEFAULT_TIMEOUT) * 1000;
  const deadline = new AbortController();
  const silence = (ms: number): string => `The model has sent nothing for ${inWords(ms)}.`;
  const timers = [...new Set([15_000, 60_000, limit / 2])]
    .filter((ms) => ms < limit)
    .map((ms) => setTimeout(() => waiting.onNotice(`${silence(ms)} Waiting up to ${inWords(limit)}.`), ms))
    .concat(setTimeout(() => deadline.abort(), limit));
  const onProgress = (): void => {
    for (const timer of timers) timer.refresh();
  };
  try {
    return await provider({ ...request, onProgress, signal: AbortSignal.any([request.signal, deadline.signal]) });
  } catch (error) {
    if (!deadline.signal.aborted) throw error;
    throw new ProviderError(`${silence(limit)} If it needs longer, raise --timeout.`, 'fatal');
  } finally {
    timers.forEach(clearTimeout);
  }
}

/** Rounds up, so that a wait is never understated. */
function inWords(ms: number): string {
  if (ms < 600_000) return `${Math.ceil(ms / 1000)} s`;
  return ms < 7_200_000 ? `${Math.ceil(ms / 60_000)} min` : `${Math.ceil(ms / 3_600_000)} h`;
}
