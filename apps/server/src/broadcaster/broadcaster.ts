import type { Outcome } from '@echo/envelope';
import type { SessionState } from '@echo/sessions';
import type { LoggedEvent } from '../log/commit.ts';

/** News of one commit. `after` is the id before its first event, which lets a listener notice that it missed one. */
export interface Broadcast {
  after: number;
  events: LoggedEvent[];
  sessions: SessionState[];
  outcomes: Outcome[];
}

/** Spreads the news of commits. It is only a shortcut: the log is the truth, so a broadcast may be lost or late. */
export interface Broadcaster {
  publish(broadcast: Broadcast): Promise<void>;
  /** Resolves to the function that unsubscribes. */
  subscribe(listener: (broadcast: Broadcast) => void): Promise<() => void>;
  close(): Promise<void>;
}
