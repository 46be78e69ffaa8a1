// What the console's server and its page say to each other. It is private, and changes with both.
import type { LoggedEvent } from '../events.ts';
import type { ApprovalRequest } from '../safety/approval.ts';
import type { Settings } from '../settings/settings.ts';

export type ProviderChoice = Pick<Settings, 'provider' | 'baseUrl' | 'model' | 'mode'>;

export interface Overview {
  workspace: string;
  settings: ProviderChoice;
  hasKey: boolean;
  /** The address of the workroom. */
  room: string;
  /** The latest first. */
  sessions: { id: string; title: string; at: number; state?: 'waiting' | 'working' }[];
}

/** What is going on in a session, and is in no event yet. Each replaces the last. */
export interface Live {
  isBusy: boolean;
  text: string;
  reasoning: string;
  approval?: ApprovalRequest;
}

/** One message of the stream. Its id is how many events have been sent with it and before it. */
export interface Update {
  events: LoggedEvent[];
  /** Absent while more events are to follow. */
  live?: Live;
}
