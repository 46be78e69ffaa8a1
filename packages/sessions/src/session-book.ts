import type { StoredEvent } from '@echo/envelope';
import { describeSession } from './describe.ts';
import { foldEvent } from './fold.ts';
import type { SessionState } from './state.ts';
import type { Session, UsageTotals } from './types.ts';

/** Folds a log in memory, as the server does on disk. */
export class SessionBook {
  readonly #entries = new Map<string, { state: SessionState; messages: Map<string, UsageTotals> }>();

  add(event: StoredEvent): void {
    const entry = this.#entries.get(event.session_id);
    const messages = entry?.messages ?? new Map<string, UsageTotals>();
    const state = foldEvent(entry?.state, event, messages);
    if (!entry) this.#entries.set(event.session_id, { state, messages });
  }

  session(sessionId: string, now: number): Session | undefined {
    const entry = this.#entries.get(sessionId);
    return entry && describeSession(entry.state, now);
  }

  sessions(now: number): Session[] {
    return Array.from(this.#entries.values(), ({ state }) => describeSession(state, now));
  }
}
