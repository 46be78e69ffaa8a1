import type { Command, CommandKind } from '@echo/envelope';
import type { Session } from '@echo/sessions';

/** What the message box needs to know about a session. */
export type SteeredSession = Pick<
  Session,
  'session_id' | 'agent_kind' | 'live' | 'status' | 'abilities' | 'at_next_tool' | 'commands' | 'turn_id' | 'terminal'
>;

interface NewCommand {
  kind: CommandKind;
  text?: string;
  /** The server answers a repeated id with the first command, so a retry cannot double it. */
  command_id?: string;
  turn_id?: string;
}

export type CommandReport = Pick<Command, 'id' | 'kind' | 'status' | 'reason' | 'created_at'>;

type Identity = Pick<Command, 'id' | 'created_at'>;

/** An id alone is not enough, because another database, such as the demo's, gives out the same ids again. */
export function isSameCommand(a: Identity, b: Identity): boolean {
  return a.id === b.id && a.created_at === b.created_at;
}

/** How one session's commands travel. Each call rejects with an error whose message can be shown to the person. */
export interface CommandChannel {
  send(command: NewCommand): Promise<CommandReport>;
  cancel(id: number): Promise<unknown>;
  /** Resolves to `undefined` if there is no such command. */
  find(id: number): Promise<CommandReport | undefined>;
}
