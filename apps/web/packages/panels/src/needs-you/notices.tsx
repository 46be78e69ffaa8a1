import { makeVisible } from '@echo/envelope';
import type { OverruledDenial, Session } from '@echo/sessions';
import { type Member, membersOf } from '@echo/workroom';
import type { ReactNode } from 'react';
import { useDashboard } from '../state/dashboard.ts';
import type { Card } from '../state/live-feed.ts';
import { Age } from '../text/age.tsx';
import { CardHeading } from './card-heading.tsx';

/** The agents that wait at a prompt of their own, for which there is no card to answer. Oldest first. */
export function waitingInTerminals(sessions: Session[], cards: Card[]): Member[] {
  const hasCard = ({ session, agentId }: Member): boolean =>
    cards.some(
      ({ request, outcome }) => !outcome && request.session_id === session.session_id && request.agent_id === agentId,
    );
  const since = ({ agent }: Member): number => agent.terminal_prompt?.since ?? 0;
  return sessions
    .filter(({ status }) => status === 'waiting')
    .flatMap(membersOf)
    .filter((member) => member.agent.terminal_prompt && !hasCard(member))
    .sort((a, b) => since(a) - since(b));
}

export function TerminalNotice({ member: { session, agent, agentId } }: { member: Member }): ReactNode {
  const { preferences } = useDashboard();
  const { host, cwd, branch } = session;
  const where = [host && `on ${host}`, cwd && `in ${cwd}`, branch && `(${branch})`].filter(Boolean).join(' ');
  return (
    <article className="card pending" data-session={session.session_id} data-agent={agentId} tabIndex={-1}>
      <CardHeading about={{ ...session, agent_id: agentId }}>
        waiting <Age of={agent.terminal_prompt?.since ?? agent.last_event_at} />
      </CardHeading>
      <p className="question">{makeVisible(agent.terminal_prompt?.text ?? '')}</p>
      <p className="note">Answer in its terminal {makeVisible(where)}</p>
      <div className="actions">
        <button
          type="button"
          className="quiet"
          title="Hide this session until it does something new"
          onClick={() => preferences.remember('dismissed', session.session_id, session.last_event_at)}
        >
          Dismiss
        </button>
      </div>
    </article>
  );
}

export function OverruledNotice({
  session,
  denial,
  onDismiss,
}: {
  session: Session;
  denial: OverruledDenial;
  onDismiss(): void;
}): ReactNode {
  return (
    <article className="card trouble" role="alert">
      <CardHeading about={session}>
        <Age of={denial.at} /> ago
      </CardHeading>
      <p className="question">You denied a call, but it ran: its terminal had answered first.</p>
      <p className="file">{makeVisible(denial.summary)}</p>
      <div className="actions">
        <button type="button" onClick={onDismiss}>
          Got it
        </button>
      </div>
    </article>
  );
}
