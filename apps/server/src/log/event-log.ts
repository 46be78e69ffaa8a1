import type { RuleTerms, Verdict } from '@echo/envelope';
import { ApiError, isRefusal, type Refusal, unprocessable } from '../base/api-error.ts';
import { explainStorageFault, reasonOf } from '../base/storage-fault.ts';
import type { Broadcaster } from './broadcast/broadcaster.ts';
import { type Commit, PlanError } from './commit.ts';
import type { EventRepository } from './event-repository.ts';
import type { Append, Appended, SessionTransaction, Settled, Write } from './writes.ts';

type Result = Commit['results'][number] | Refusal;

interface Waiting {
  writes: (Write | Refusal)[];
  resolve(results: Result[]): void;
  reject(error: unknown): void;
}

const MAX_GATHERING_TURNS = 4;

/**
 * The only way to write. Whatever arrives at about the same time shares one transaction, and a promise
 * resolves only once that has committed.
 */
export class EventLog {
  readonly totals = { events: 0, commits: 0, failures: 0, milliseconds: 0 };
  readonly #repository: EventRepository;
  readonly #broadcaster: Broadcaster;
  readonly #clock: () => number;
  readonly #listeners: ((commit: Commit) => void)[] = [];
  #queue: Waiting[] = [];
  #flushing: Promise<void> | undefined;
  #closed = false;

  constructor(repository: EventRepository, broadcaster: Broadcaster, clock: () => number) {
    this.#repository = repository;
    this.#broadcaster = broadcaster;
    this.#clock = clock;
  }

  // The casts below hold because a commit answers each write with the result of its own kind.

  /** One result for each entry, in order. An entry that is already a refusal is its own result. */
  append(entries: (Append | Refusal)[]): Promise<(Appended | Refusal)[]> {
    if (entries.length > 0 && entries.every(isRefusal)) return Promise.resolve(entries);
    return this.#enqueue(entries) as Promise<(Appended | Refusal)[]>;
  }

  /** `undefined` when the event is no request. */
  async settle(requestId: number, verdict: Verdict, rules?: RuleTerms[]): Promise<Settled | undefined> {
    return (await this.#writeOrThrow({ kind: 'settle', requestId, verdict, rules })) as Settled | undefined;
  }

  async noteDelivery(requestId: number, delivered: boolean): Promise<void> {
    await this.#enqueue([{ kind: 'delivery', requestId, delivered }]);
  }

  /**
   * Runs `work` inside a commit, where no other write can come between what it reads and what it writes. It must not
   * throw or have other effects. Resolves to `undefined` if there is no such session.
   */
  async transact<T>(sessionId: string, work: (tx: SessionTransaction) => T): Promise<T | undefined> {
    const result = await this.#writeOrThrow({ kind: 'transact', sessionId, work });
    return (result as { value: T } | undefined)?.value;
  }

  /** The listener is called for this process's own commits, before their writers resume. */
  onCommit(listener: (commit: Commit) => void): void {
    this.#listeners.push(listener);
  }

  /** Commits what was accepted, and refuses anything further. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#flushing;
  }

  async #writeOrThrow(write: Write): Promise<Commit['results'][number]> {
    const [result] = await this.#enqueue([write]);
    if (result && isRefusal(result)) throw new Error(result.error.message);
    return result;
  }

  #enqueue(writes: Waiting['writes']): Promise<Result[]> {
    if (this.#closed) return Promise.reject(new ApiError(503, 'stopping', 'echo is stopping. Send this again later.'));
    return new Promise((resolve, reject) => {
      this.#queue.push({ writes, resolve, reject });
      this.#flushing ??= this.#flush();
    });
  }

  async #flush(): Promise<void> {
    while (this.#queue.length > 0) {
      await this.#gather();
      const batch = this.#queue;
      this.#queue = [];
      const startedAt = performance.now();
      try {
        await this.#commit(batch);
      } catch (cause) {
        const reason = explainStorageFault(cause) ?? reasonOf(cause);
        const error = new ApiError(503, 'not_stored', `The database refused the write (${reason}). Send it again.`);
        for (const { reject } of batch) reject(error);
        this.totals.failures += 1;
      }
      this.totals.commits += 1;
      this.totals.milliseconds += performance.now() - startedAt;
    }
    this.#flushing = undefined;
  }

  /**
   * Waits one turn of the event loop, and a few more if each turn brings more writers. With only one turn, busy senders
   * would split into two groups that alternate, and each group would pay for its own commit.
   */
  async #gather(): Promise<void> {
    for (let turns = 0, gathered = 1; turns < MAX_GATHERING_TURNS; turns++) {
      await new Promise(setImmediate);
      if (this.#queue.length === gathered) return;
      gathered = this.#queue.length;
    }
  }

  async #commit(batch: Waiting[]): Promise<void> {
    const commit = await this.#commitWhatCanBePlanned(batch);
    this.totals.events += commit.events.length;
    const results = commit.results.values();
    for (const { writes, resolve } of batch) {
      resolve(writes.map((write) => (isRefusal(write) ? write : results.next().value)));
    }
    if (commit.events.length === 0) return;
    for (const listener of this.#listeners) listener(commit);
    const { after, events, sessions, outcomes } = commit;
    const opened = commit.opened.map(({ request }) => request);
    await this.#broadcaster.publish({ after, events, sessions, opened, outcomes });
  }

  /** A write that makes the planner throw is replaced by a refusal. Otherwise its sender would retry it for ever. */
  async #commitWhatCanBePlanned(batch: Waiting[]): Promise<Commit> {
    while (true) {
      const writes = batch.flatMap((waiting) => waiting.writes.filter((write): write is Write => !isRefusal(write)));
      try {
        return await this.#repository.commit(writes, this.#clock());
      } catch (error) {
        // The planner reads the database too, and a fault of the database is no fault of the write.
        if (!(error instanceof PlanError) || explainStorageFault(error)) throw error;
        const refused = unprocessable(error.cause);
        for (const waiting of batch)
          waiting.writes = waiting.writes.map((each) => (each === error.write ? refused : each));
      }
    }
  }
}
