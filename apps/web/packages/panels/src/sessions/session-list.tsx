import { makeVisible } from '@echo/envelope';
import type { Session } from '@echo/sessions';
import { membersOf } from '@echo/workroom';
import { memo, type ReactNode } from 'react';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import { SessionRow } from './session-row.tsx';

/** Projects by name and sessions by age, so that a row stays where it is while its status changes. */
export function byProject(sessions: Session[]): [string, Session[]][] {
  const projects = new Map<string, Session[]>();
  for (const session of sessions.toSorted((a, b) => a.started_at - b.started_at)) {
    projects.set(session.source_app, [...(projects.get(session.source_app) ?? []), session]);
  }
  return [...projects].sort(([a], [b]) => a.localeCompare(b));
}

export function SessionList(): ReactNode {
  const { live, moment, preferences } = useDashboard();
  const sessions = useSlice(moment, (state) => state.sessions);
  const dismissed = useSlice(moment, ({ isReplay, present }) =>
    isReplay ? 0 : live.get().sessions.length - present.length,
  );
  const ended = sessions.filter((session) => !session.live).sort((a, b) => b.last_event_at - a.last_event_at);
  return (
    <nav className="session-list" aria-label="Sessions">
      {byProject(sessions.filter((session) => session.live)).map(([project, members]) => (
        <Group key={project} heading={project} sessions={members} />
      ))}
      {ended.length > 0 && <Group heading="Earlier" sessions={ended} />}
      {sessions.length === 0 && <p className="empty">No sessions.</p>}
      {dismissed > 0 && (
        <button type="button" className="more" onClick={() => preferences.save({ dismissed: {} })}>
          Bring back {dismissed} dismissed
        </button>
      )}
    </nav>
  );
}

function Group({ heading, sessions }: { heading: string; sessions: Session[] }): ReactNode {
  return (
    <div>
      <h2>{makeVisible(heading)}</h2>
      <ul>
        {sessions.map((session) => (
          <SessionTree key={session.session_id} session={session} />
        ))}
      </ul>
    </div>
  );
}

export const SessionTree = memo(function SessionTree({
  session,
  children,
}: {
  session: Session;
  children?: ReactNode;
}): ReactNode {
  const [main, ...subagents] = membersOf(session);
  return (
    <li className={`tree ${session.status}`}>
      {main && <SessionRow member={main}>{children}</SessionRow>}
      {subagents.length > 0 && (
        <ul>
          {subagents.map((member) => (
            <li key={member.id}>
              <SessionRow member={member} />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
});
