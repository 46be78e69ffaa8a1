import type { StoredEvent } from '@echo/envelope';
import type { Fields } from '@echo/hook-kit';
import type { LoggedEvent } from '../../events.ts';
import { translate } from '../../session/translate.ts';

const SENDER = { agent_kind: 'echo-agent', agent_version: '', source_app: '', session_id: '', raw_event_type: '' };

export function stored(fields: Fields, id = 0, at = 0): StoredEvent {
  return { envelope_version: 1, payload: {}, ...fields, ...SENDER, id, timestamp: at, received_at: at };
}

/**
 * A session's log as echo would store it. The `payload` of each event is the line of the log that it came from.
 * `otherwise` stands in for a line that echo has no event for.
 */
export function storedEventsOf(log: LoggedEvent[], otherwise?: (event: LoggedEvent) => Fields): StoredEvent[] {
  let id = 0;
  return log.flatMap((event, index) => {
    const all = fieldsOf(event, index);
    if (all.length === 0 && otherwise) all.push(otherwise(event));
    return all.map((fields) => stored({ ...fields, payload: event }, ++id, event.at));
  });
}

/** Adds the events that are not reported to echo, but belong in the console's conversation. */
function fieldsOf(event: LoggedEvent, index: number): Fields[] {
  if (event.type === 'nudge') return [{ event_type: 'notification', text: event.text }];
  if (event.type === 'session.settings' && index > 0)
    return [{ event_type: 'notification', text: `Continuing with ${event.model}, in ${event.mode} mode` }];
  if (event.type !== 'note') return translate(event);
  const command = { id: index, kind: 'note', status: 'delivered' };
  return [{ event_type: 'steering.command', text: event.text, steering: { command } } as Fields];
}
