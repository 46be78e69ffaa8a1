import type { UsageLimit } from '@echo/envelope';
import { resetTime } from '@echo/sessions';
import type { EventRepository } from '../../log/event-repository.ts';

const MAX_KINDS = 20;
/** A report is looked for in the live sessions, and in this many of each kind's most recently active sessions. */
const SESSIONS_PER_KIND = 50;

export interface Subscription {
  agent_kind: string;
  /** `ends_at` is when the window resets, or at the latest if the agent did not say. */
  limits: (UsageLimit & { ends_at: number })[];
}

/**
 * The limits that each kind of agent reported last. They are the account's, so they outlast the session, and a later
 * event in another session does not bring that session's older report back.
 */
export async function latestLimits(repository: EventRepository, now: number): Promise<Subscription[]> {
  const subscriptions: Subscription[] = [];
  const live = await repository.sessionsLiveAfter(now);
  for (const agent_kind of await repository.filterValues('agent_kind', MAX_KINDS)) {
    const recent = await repository.sessions({ filter: { agent_kind: [agent_kind] }, limit: SESSIONS_PER_KIND });
    const states = [...recent, ...live.filter((state) => state.agent_kind === agent_kind)];
    const [latest] = states
      .flatMap(({ limits }) => limits ?? [])
      .sort((a, b) => b.at[0] - a.at[0] || b.at[1] - a.at[1]);
    if (!latest) continue;
    const limits = latest.value.map((limit) => ({ ...limit, ends_at: resetTime(limit, latest.at[0]) }));
    subscriptions.push({ agent_kind, limits });
  }
  return subscriptions;
}
