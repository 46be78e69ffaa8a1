import { EchoError } from '@echo/client';
import type { Obstacle, Session } from '@echo/sessions';
import { useQuery } from '@tanstack/react-query';
import { parseResponse } from 'hono/client';
import { useMemo } from 'react';
import type { CommandChannel, CommandReport } from '../message-box/channel.ts';
import { api } from '../state/api.ts';
import { useDashboard, useSlice } from '../state/dashboard.ts';

/** The way to send commands to a session through the server, and the barrier if this browser lacks the session's key. */
export function useSteering({ session_id, abilities }: Session): { channel: CommandChannel; barrier?: Obstacle } {
  const { grants } = useDashboard();
  const { grants: held, isTrading, wasLinkRefused } = useSlice(grants, (state) => state);
  // Hono's client does not encode a path's parameters.
  const id = encodeURIComponent(session_id);

  const { data } = useQuery({
    // A session gets its key with a poll, which also changes its abilities.
    queryKey: ['steering-key', session_id, held, abilities],
    queryFn: () => parseResponse(grants.api().internal.sessions[':id'].steering.$get({ param: { id } })),
    enabled: abilities.length > 0 && !isTrading,
    placeholderData: (previous) => previous,
  });
  const channel = useMemo<CommandChannel>(
    () => ({
      send: (json) => parseResponse(grants.api().sessions[':id'].commands.$post({ param: { id }, json })),
      cancel: (command) => grants.api().commands[':id'].cancel.$post({ param: { id: String(command) } }),
      find: findCommand,
    }),
    [grants, id],
  );
  return { channel, barrier: data?.lacks_key ? howToGetKey(wasLinkRefused) : undefined };
}

/** With `waitSeconds`, the reply comes as soon as the command is settled. */
export async function findCommand(id: number, waitSeconds = 0): Promise<CommandReport | undefined> {
  try {
    const call = { param: { id: String(id) }, query: { wait: String(waitSeconds) } };
    return await parseResponse(api.commands[':id'].$get(call));
  } catch (error) {
    if (error instanceof EchoError && error.code === 'not_found') return undefined;
    throw error;
  }
}

function howToGetKey(wasLinkRefused: boolean): Obstacle {
  const problem = wasLinkRefused
    ? 'The link that you opened had expired or was already used.'
    : 'This browser may not steer this session yet.';
  return {
    text: `${problem} Run this on the agent's machine, and open the link that it prints:`,
    command: 'echoctl pair --local',
  };
}
