import type { HumanInTheLoop, Outcome, Verdict } from '@echo/envelope';
import type { Broadcaster } from '../broadcaster/broadcaster.ts';
import type { OpenRequest } from '../log/commit.ts';
import type { EventLog } from '../log/event-log.ts';
import type { EventRepository } from '../repository/event-repository.ts';
import { nextDeadline, UNWATCHED, type Watch } from './deadlines.ts';
import type { Presence } from './presence.ts';

interface DeskDependencies {
  repository: EventRepository;
  broadcaster: Broadcaster;
  log: EventLog;
  presence: Presence;
  clock: () => number;
}

interface Entry extends Watch {
  polls: Set<(outcome?: Outcome) => void>;
  timer?: NodeJS.Timeout;
}

const RETRY_MS = 1000;

/** Keeps the pending requests in view: ends them when their time is up, and wakes the polls that wait for them. */
export class RequestDesk {
  readonly #dependencies: DeskDependencies;
  readonly #pending = new Map<number, Entry>();
  readonly #awayListeners: ((away: boolean) => void)[] = [];
  #waitingPolls = 0;
  #away = false;
  #closed = false;

  constructor(dependencies: DeskDependencies) {
    this.#dependencies = dependencies;
  }

  async open(): Promise<void> {
    const { repository, broadcaster, log } = this.#dependencies;
    this.#away = await repository.isAway();
    for (const request of await repository.pendingRequests()) this.#watch(request);
    log.onCommit(({ opened }) => {
      for (const { request } of opened) this.#watch(request);
    });
    await broadcaster.subscribe(({ outcomes }) => {
      for (const outcome of outcomes) this.#release(outcome.request_id, outcome);
    });
  }

  get isAway(): boolean {
    return this.#away;
  }

  get waitingPolls(): number {
    return this.#waitingPolls;
  }

  async setAway(away: boolean): Promise<void> {
    await this.#dependencies.repository.setAway(away);
    if (away === this.#away) return;
    this.#away = away;
    for (const entry of this.#pending.values()) {
      // Someone who has just come back gets the whole hand-back time to answer.
      entry.attendedSince = away ? undefined : this.#dependencies.clock();
      this.#schedule(entry);
    }
    for (const listener of this.#awayListeners) listener(away);
  }

  onAway(listener: (away: boolean) => void): void {
    this.#awayListeners.push(listener);
  }

  /** An agent that hides its own prompt while it waits must not wait for an empty room. */
  verdictOnArrival({ hand_back_after }: HumanInTheLoop): Verdict | undefined {
    const isUnwatched = !this.#away && !this.#dependencies.presence.isAnyonePresent;
    return hand_back_after !== undefined && isUnwatched ? UNWATCHED : undefined;
  }

  /** The outcome, or `undefined` if the request is still pending when the wait ends. Polling holds the lease. */
  async poll(id: number, waitMs: number, signal: AbortSignal): Promise<Outcome | undefined> {
    const entry = this.#pending.get(id);
    if (!entry) return (await this.#dependencies.repository.request(id))?.outcome;
    return new Promise((resolve) => {
      const finish = (outcome?: Outcome): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        entry.polls.delete(finish);
        this.#waitingPolls -= 1;
        if (entry.polls.size === 0) entry.unpolledSince = this.#dependencies.clock();
        this.#schedule(entry);
        resolve(outcome);
      };
      const giveUp = (): void => finish();
      const timer = setTimeout(giveUp, signal.aborted ? 0 : waitMs);
      signal.addEventListener('abort', giveUp);
      entry.polls.add(finish);
      this.#waitingPolls += 1;
      entry.unpolledSince = undefined;
      this.#schedule(entry);
    });
  }

  /** Ends every wait. The requests stay pending, for the next start. */
  close(): void {
    this.#closed = true;
    for (const id of this.#pending.keys()) this.#release(id);
  }

  #watch(request: OpenRequest): void {
    if (this.#closed) return;
    const attendedSince = this.#away ? undefined : request.received_at;
    // The lease starts now, also after a restart: nobody could poll while the server was down.
    const entry: Entry = { request, attendedSince, unpolledSince: this.#dependencies.clock(), polls: new Set() };
    this.#pending.set(request.id, entry);
    this.#schedule(entry);
  }

  #release(id: number, outcome?: Outcome): void {
    const entry = this.#pending.get(id);
    if (!entry) return;
    this.#pending.delete(id);
    clearTimeout(entry.timer);
    for (const finish of entry.polls) finish(outcome);
  }

  #schedule(entry: Entry, atLeastMs = 0): void {
    clearTimeout(entry.timer);
    if (!this.#pending.has(entry.request.id)) return;
    const { log, clock } = this.#dependencies;
    const { at, verdict } = nextDeadline(entry);
    const settle = (): void => {
      log.settle(entry.request.id, verdict).catch(() => this.#schedule(entry, RETRY_MS));
    };
    entry.timer = setTimeout(settle, Math.max(at - clock(), atLeastMs));
  }
}
