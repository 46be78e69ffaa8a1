import { makeVisible } from '@echo/envelope';
import { formatDuration, type Session } from '@echo/sessions';
import { type Member, membersOf, statusLine } from '@echo/workroom';
import { memo, type ReactNode } from 'react';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import { Lamp } from './lamp.tsx';

/** Projects by name and sessions by age, so that a row stays where it is while its status changes. */
export function byProject(sessions: Session[]): [string, Session[]][] {
  const projects = new Map<string, Session[]>();
  for (const session of sessions.toSorted((a, b) => a.started_at - b.started_at)) {
    projects.set(session.source_app, [...(projects.get(session.source_app) ?? []), session]);
  }
  return [...projects].sort(([a], [b]) => a.localeCompare(b));
}

export function SessionList(): ReactNode {
  const sessions = useSlice(useDashboard().live, (state) => state.sessions);
  const ended = sessions.filter(({ live }) => !live).sort((a, b) => b.last_event_at - a.last_event_at);
  return (
    <nav className="session-list" aria-label="Sessions">
      {byProject(sessions.filter(({ live }) => live)).map(([project, members]) => (
        <Group key={project} heading={project} sessions={members} />
      ))}
      {ended.length > 0 && <Group heading="Earlier" sessions={ended} />}
      {sessions.length === 0 && <p className="empty">No sessions yet.</p>}
    </nav>
  );
}

function Group({ heading, sessions }: { heading: string; sessions: Session[] }): ReactNode {
  return (
    <div>
      <h2>{makeVisible(heading)}</h2>
      <ul>
        {sessions.map((session) => (
          <SessionRows key={session.session_id} session={session} />
        ))}
      </ul>
    </div>
  );
}

const SessionRows = memo(function SessionRows({ session }: { session: Session }): ReactNode {
  const [main, ...subagents] = membersOf(session);
  return (
    <li className={session.live ? '' : 'ended'}>
      {main && <Row member={main} />}
      {subagents.length > 0 && (
        <ul>
          {subagents.map((member) => (
            <li key={member.id}>
              <Row member={member} />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
});

function Row({ member }: { member: Member }): ReactNode {
  const { address, clock } = useDashboard();
  const { session, agent, agentId } = member;
  const isSelected = useSlice(address, (state) => state.session === session.session_id && state.agent === agentId);
  const line = useSlice(clock, ({ now }) =>
    session.live ? statusLine(member, now) : `${session.source_app} · ${agent.activity.summary}`,
  );
  const age = useSlice(clock, ({ now }) => {
    const since = now - (agent.status === 'waiting' ? agent.activity.since : agent.last_event_at);
    return since < 10_000 && agent.status === 'working' ? 'now' : formatDuration(since);
  });
  return (
    <button
      type="button"
      className="row"
      aria-current={isSelected}
      onClick={() => address.select(session.session_id, agentId)}
    >
      <Lamp member={member} />
      <b>{makeVisible(agent.title)}</b>
      <span className="aside">{age}</span>
      <small>{makeVisible(line)}</small>
    </button>
  );
}
