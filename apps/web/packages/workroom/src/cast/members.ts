import type { Agent, Session } from '@echo/sessions';

/** One character's worth of a session: its main agent, or a sub-agent. */
export interface Member {
  id: string;
  session: Session;
  agent: Agent;
  /** Set for a sub-agent. */
  agentId?: string;
  parentId?: string;
}

export function memberId(sessionId: string, agentId?: string): string {
  return agentId === undefined ? sessionId : `${sessionId}\n${agentId}`;
}

/** The session's main agent, then the sub-agents that are still there. */
export function membersOf(session: Session): Member[] {
  const { session_id } = session;
  const present = session.subagents.filter(({ status }) => status !== 'ended');
  const subagents = present.map((agent) => {
    const parent = present.find(({ agent_id }) => agent_id === agent.parent_agent_id && agent_id !== agent.agent_id);
    const id = memberId(session_id, agent.agent_id);
    return { id, session, agent, agentId: agent.agent_id, parentId: memberId(session_id, parent?.agent_id) };
  });
  return [{ id: session_id, session, agent: session }, ...subagents];
}

/** How an agent is doing, in the order in which a person should attend to it. */
export type Mood = 'needs-you' | 'trouble' | 'busy' | 'done';

/** By its own activity: a session counts as waiting when only its sub-agent does. */
export function moodOf({ agent, session, agentId }: Pick<Member, 'agent' | 'session' | 'agentId'>): Mood {
  if (agent.activity.kind === 'wait') return 'needs-you';
  const isResting = agent.activity.kind === 'rest';
  const hasAlert = agentId === undefined && session.alerts.length > 0;
  if (hasAlert || agent.status === 'quiet' || (isResting && agent.last_turn?.status === 'error')) return 'trouble';
  return isResting ? 'done' : 'busy';
}
