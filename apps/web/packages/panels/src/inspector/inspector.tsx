import { makeVisible } from '@echo/envelope';
import { type Agent, formatDuration, type Session, totalTokens } from '@echo/sessions';
import { agentKind, statusLine } from '@echo/workroom';
import { type ReactNode, useMemo } from 'react';
import { Lamp } from '../sessions/lamp.tsx';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import { formatCost, formatCount, plural } from '../text/format.ts';
import { History } from './history.tsx';

export function Inspector(): ReactNode {
  const { address, live } = useDashboard();
  const { session: sessionId, agent: agentId } = useSlice(address, (state) => state);
  const session = useSlice(live, ({ sessions }) => sessions.find(({ session_id }) => session_id === sessionId));
  return (
    <section className="inspector" aria-labelledby="selected-heading">
      <h2 id="selected-heading">Selected</h2>
      {session ? (
        <Selected key={session.session_id} session={session} agentId={agentId} />
      ) : (
        <p className="empty">Click an agent to see its work.</p>
      )}
    </section>
  );
}

function Selected({ session, agentId: wanted }: { session: Session; agentId?: string }): ReactNode {
  const { address, clock } = useDashboard();
  const subagent = session.subagents.find(({ agent_id }) => agent_id === wanted);
  const member = useMemo(
    () => ({ session, agent: subagent ?? session, agentId: subagent?.agent_id }),
    [session, subagent],
  );
  const line = useSlice(clock, ({ now }) => statusLine(member, now));
  const helpers = !subagent && session.subagents.length > 0 && plural(session.subagents.length, 'sub-agent');
  const facts = [
    session.source_app,
    agentKind(session.agent_kind).name,
    subagent?.agent_type ?? session.model,
    helpers,
  ];

  return (
    <div className="card">
      <header>
        <h3>{makeVisible(member.agent.title)}</h3>
        <button
          type="button"
          className="icon"
          aria-label="Clear the selection"
          onClick={() => address.select(undefined)}
        >
          ×
        </button>
        <p className="facts">{makeVisible(facts.filter(Boolean).join(' · '))}</p>
      </header>
      <p className="doing">
        <Lamp member={member} /> {makeVisible(line)}
      </p>
      <Figures agent={member.agent} />
      <History session={session} agentId={member.agentId} />
    </div>
  );
}

function Figures({ agent: { status, started_at, last_event_at, tool_calls, usage } }: { agent: Agent }): ReactNode {
  const age = useSlice(useDashboard().clock, ({ now }) =>
    formatDuration((status === 'ended' ? last_event_at : now) - started_at),
  );
  const tokens = [
    `${formatCount(usage.input_tokens)} in`,
    `${formatCount(usage.output_tokens)} out`,
    `${formatCount(usage.cache_read_tokens)} read from the cache`,
    `${formatCount(usage.cache_write_tokens)} written to it`,
  ];
  const figures = [
    { name: status === 'ended' ? 'ran' : 'running', value: age },
    { name: 'tools', value: formatCount(tool_calls) },
    { name: 'tokens', value: formatCount(totalTokens(usage)), hint: tokens.join(', ') },
    usage.cost_usd === null ? { name: 'unpriced', value: '–' } : { name: 'cost', value: formatCost(usage.cost_usd) },
  ];
  return (
    <dl className="figures">
      {figures.map(({ name, value, hint }) => (
        <div key={name} title={hint}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
