// The messages between the console's server and its page. The protocol is private: both sides change together.
import type { LoggedEvent } from '../events.ts';
import type { ApprovalRequest } from '../safety/approval.ts';
import type { Prompt } from '../session/prompt-queue.ts';
import type { Settings } from '../settings/settings.ts';

export interface Overview {
  settings: Settings;
  defaultUrls: Record<string, string>;
  /** Why no turn can run until the person has saved Settings. */
  problem?: string;
  hasKey: boolean;
  /** The address of the workroom. */
  room: string;
  /** The latest first. */
  sessions: { id: string; title: string; at: number; state?: 'waiting' | 'working' | 'elsewhere' }[];
}

/** The state of a session that is not in any event yet. Each value replaces the previous one. */
export interface Live {
  isBusy: boolean;
  text: string;
  reasoning: string;
  approval?: ApprovalRequest;
  /** A terminal or another console has the session open, so it can only be read here. */
  isElsewhere?: boolean;
  /** What the running turn works with, or else what the next one will. */
  settings?: Pick<Settings, 'workspace' | 'model'> & { mode: string };
  /** The mode of the next turn. A looser one that was chosen during a turn holds only from then. */
  nextMode?: string;
}

/** The reply to a poll: the events from the position that the page asked for. */
export interface Update {
  events: LoggedEvent[];
  live: Live;
  queued: Prompt[];
}
