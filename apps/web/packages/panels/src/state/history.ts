import type { EchoClient, SessionsQuery } from '@echo/client';
import type { StoredEvent } from '@echo/envelope';
import { RETIRE_AFTER, Recording, type Session } from '@echo/sessions';

/** Bounds the memory of a replay. */
export const MAX_RECORDED_EVENTS: number = 150_000;
const PAGE = 1000;
const SESSIONS_PER_QUERY = 20;

export async function loadSessions(client: EchoClient, query: SessionsQuery, signal: AbortSignal): Promise<Session[]> {
  const sessions: Session[] = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    signal.throwIfAborted();
    const page = await client.sessions({ ...query, limit: PAGE, cursor });
    sessions.push(...page.sessions);
    cursor = page.next;
  }
  return sessions;
}

/** The whole past of every session that may have been in the room between two moments. */
export async function loadRecording(
  client: EchoClient,
  range: { from: number; until?: number },
  present: Session[],
  signal: AbortSignal,
): Promise<Recording> {
  const { from, until } = range;
  const recent = await loadSessions(client, { since: Math.max(from - RETIRE_AFTER, 0), until }, signal);
  // One that waits for an answer stays in the room however long it is silent.
  const candidates = [...recent, ...present.filter(({ live }) => live)].filter(
    ({ ended_at = from }) => ended_at >= from,
  );
  const ids = [...new Set(candidates.map(({ session_id }) => session_id))];

  const recording = new Recording();
  for (let first = 0; first < ids.length; first += SESSIONS_PER_QUERY) {
    const session_id = ids.slice(first, first + SESSIONS_PER_QUERY);
    for (let cursor: string | null | undefined; cursor !== null; ) {
      signal.throwIfAborted();
      if (recording.size > MAX_RECORDED_EVENTS)
        throw new Error('These sessions have too many events to replay. Choose a shorter span.');
      const page: { events: StoredEvent[]; next: string | null } = await client.events({
        session_id,
        after: 0,
        until,
        limit: PAGE,
        cursor,
      });
      for (const event of page.events) recording.add(event);
      cursor = page.next;
    }
  }
  return recording;
}
