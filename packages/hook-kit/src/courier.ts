import type { Envelope } from '@echo/envelope';
import type { Configuration } from './configuration.ts';
import { hookEndpoint } from './hook-endpoint.ts';
import { attemptIn, logTrouble } from './hook-log.ts';
import { noteProcess } from './session-processes.ts';
import { Spool } from './spool.ts';

const SEND_MS = 3000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

export interface CourierOptions {
  /** The sessions can go on in another process, so they do not end with this one. */
  outlivesProcess?: boolean;
}

/** For an adapter that stays alive: puts events on disk at once, and sends them in the background. Nothing here throws. */
export class Courier {
  readonly #configuration: Configuration;
  readonly #spool: Spool;
  readonly #outlivesProcess: boolean;
  #sending: Promise<boolean> = Promise.resolve(false);
  #next: Promise<boolean> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #failures = 0;
  #isHeard = false;
  #isClosed = false;

  constructor(configuration: Configuration, { outlivesProcess = false }: CourierOptions = {}) {
    this.#outlivesProcess = outlivesProcess;
    this.#configuration = configuration;
    this.#spool = new Spool(configuration.home);
  }

  /** Whether the server took what was last sent. */
  get isHeard(): boolean {
    return this.#isHeard;
  }

  /** Whether the server has been tried, and did not take it. */
  get isFailing(): boolean {
    return this.#failures > 0;
  }

  add(events: Envelope[]): void {
    if (events.length === 0) return;
    try {
      this.#spool.add(events);
    } catch (error) {
      logTrouble(this.#configuration.home, error);
      if (!this.#retry) this.#sending = this.#sending.then(() => this.#send(events));
      return;
    }
    const { home } = this.#configuration;
    if (!this.#outlivesProcess) attemptIn(home)(() => noteProcess(home, events, process.pid));
    // While the server is down, listing a long spool for every event would hold up the agent.
    if (!this.#retry) void this.flush();
  }

  /** Resolves once the spool has had a try, with all that has been added so far. False if the server did not take it. */
  flush(): Promise<boolean> {
    this.#next ??= this.#sending.then(() => {
      this.#next = undefined;
      return this.#send();
    });
    this.#sending = this.#next;
    return this.#next;
  }

  /** What is left waits in the spool for the server, or for the next adapter. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
  }

  async #send(unspooled?: Envelope[]): Promise<boolean> {
    if (this.#isClosed) return false;
    clearTimeout(this.#retry);
    this.#retry = undefined;
    try {
      const [endpoint, deadline] = [hookEndpoint(this.#configuration), Date.now() + SEND_MS];
      await (unspooled ? this.#spool.bypass(unspooled, endpoint, deadline) : this.#spool.drain(endpoint, deadline));
      this.#failures = 0;
      // A long spool outlasts one go.
      if (Date.now() >= deadline) void this.flush();
    } catch (error) {
      if (this.#failures === 0) logTrouble(this.#configuration.home, error);
      const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
      this.#retry = setTimeout(() => this.flush(), delay).unref();
    }
    this.#isHeard = this.#failures === 0;
    return this.#isHeard;
  }
}
