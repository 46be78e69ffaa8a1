import type { CommandKind, CommandStatus, StoredEvent } from '@echo/envelope';

/** A prompt, note or stop that a person sent from echo. */
export interface SentCommand {
  kind: Exclude<CommandKind, 'focus'>;
  /** Its event's id. */
  id: number;
  commandId: number;
  event: StoredEvent;
  status: CommandStatus;
  reason?: string;
  /** When the agent's side took it, or else when it was sent. */
  at: number;
}

/** The commands by their event's id, each with its latest status. Cancelled ones never reached the agent, and are left out. */
export function sentCommands(events: StoredEvent[]): Map<number, SentCommand> {
  const commands = new Map<number, SentCommand>();
  for (const event of events) {
    if (!event.steering?.command) continue;
    const { id, kind, status, reason } = event.steering.command;
    const known = commands.get(id);
    if (event.event_type === 'steering.command') {
      if (kind !== 'focus') commands.set(id, { kind, id: event.id, commandId: id, event, status, at: event.timestamp });
    } else if (status === 'cancelled') commands.delete(id);
    else if (known) Object.assign(known, { status, reason }, status === 'taken' && { at: event.timestamp });
  }
  return new Map([...commands.values()].map((command) => [command.id, command]));
}
