import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BatchResult, Endpoint } from '@echo/client';
import type { Envelope } from '@echo/envelope';
import { isFull, toLine } from '@echo/hook-kit';

const BATCH_TIMEOUT_MS = 60_000;
/** Reading is synchronous, so the batch that is under way moves only during a pause. */
const EVENTS_PER_PAUSE = 20;

type OnResult = (result: BatchResult) => void;

/** Posts events in order, one batch at a time. The caller reads the next batch while the server stores the last. */
export class Uploader {
  readonly #endpoint: Endpoint;
  #waiting: { line: string; onResult: OnResult }[] = [];
  #bytes = 0;
  #posting: Promise<void> | undefined;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  /** Rejects if an earlier batch has failed. */
  async add(event: Envelope, onResult: OnResult): Promise<void> {
    const sized = toLine(event);
    if (isFull({ events: this.#waiting.length, bytes: this.#bytes }, sized)) await this.endBatch();
    this.#bytes += sized.bytes;
    if (this.#waiting.push({ line: sized.line, onResult }) % EVENTS_PER_PAUSE === 0) await nextTurn();
  }

  /** Resolves once every event has had its result. */
  async finish(): Promise<void> {
    await this.endBatch();
    await this.#posting;
  }

  /** Starts to post the events so far, once the batch before them is stored. */
  async endBatch(): Promise<void> {
    if (this.#waiting.length === 0) return;
    await this.#posting;
    const batch = this.#waiting;
    [this.#waiting, this.#bytes] = [[], 0];
    const options = { body: batch.map(({ line }) => line).join(''), timeoutMs: BATCH_TIMEOUT_MS };
    this.#posting = this.#endpoint
      .call<{ results: BatchResult[] }>('POST', '/events/batch', options)
      .then(({ results }) => {
        for (const [index, result] of results.entries()) batch[index]?.onResult(result);
      });
    // The next `await` of it gets the failure.
    this.#posting.catch(() => {});
  }
}
