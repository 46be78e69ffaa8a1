import type { Session } from '@echo/sessions';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type InferResponseType, parseResponse } from 'hono/client';
import { api } from './api.ts';

const route = api.internal.sessions[':id']['last-turn'];

function loadLastTurn(sessionId: string): Promise<InferResponseType<typeof route.$get>> {
  return parseResponse(route.$get({ param: { id: encodeURIComponent(sessionId) } }));
}

/** Whether the last turn changed a file. If that cannot be loaded, neither can its diffs, so the answer is no. */
export async function hasChangedFiles(sessionId: string): Promise<boolean> {
  const turn = await loadLastTurn(sessionId).catch(() => undefined);
  return Boolean(turn?.files);
}

/** The size of the last turn's change, and its tests. It is loaded again after each of the session's events. */
export function useLastTurn(session: Session, isWanted = true): UseQueryResult<InferResponseType<typeof route.$get>> {
  const { session_id, tool_calls, last_event_at, changes_event_id } = session;
  return useQuery({
    // The end of a call may arrive after the end of its turn.
    queryKey: ['history', 'last-turn', session_id, last_event_at, changes_event_id],
    queryFn: () => loadLastTurn(session_id),
    enabled: isWanted && (tool_calls > 0 || changes_event_id !== undefined),
    placeholderData: (previous) => previous,
  });
}
