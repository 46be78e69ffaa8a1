import { membersOf } from '@echo/workroom';
import type { ReactNode } from 'react';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import type { Connection } from '../state/live-feed.ts';
import { plural } from '../text/format.ts';

const CONNECTIONS: Record<Connection, string> = {
  connecting: 'connecting',
  live: 'live',
  lost: 'offline',
  locked: 'locked',
  refused: 'refused',
};

export function TopBar(): ReactNode {
  const { live } = useDashboard();
  const connection = useSlice(live, (state) => state.connection);
  const isDemo = useSlice(live, (state) => state.demo);
  const agents = useSlice(live, ({ sessions }) => sessions.filter((session) => session.live).flatMap(membersOf).length);
  return (
    <header className="top-bar">
      <h1>echo</h1>
      {isDemo && (
        <span
          className="badge"
          title="Nothing here is saved. Your own agents' events wait on disk until echo runs without --demo."
        >
          Demo · simulated agents
        </span>
      )}
      <span className="spacer" />
      <span className="aside">{plural(agents, 'agent')}</span>
      <span className={`connection ${connection}`} role="status">
        {CONNECTIONS[connection]}
      </span>
    </header>
  );
}
