import { isAfter, latest, type Stamp } from './stamp.ts';
import type { AgentState, Prompt, SessionState } from './state.ts';

const MINUTE = 60_000;

/** A working agent that is silent for this long is `quiet`. */
export const QUIET_AFTER: number = 5 * MINUTE;
/** A session that is silent for this long leaves the room, as if it had ended: its last hook may never come. */
export const RETIRE_AFTER: number = 120 * MINUTE;
/** Editors and scripts start sessions that nobody ever uses. */
export const RETIRE_UNUSED_AFTER: number = 2 * MINUTE;

export function hasEnded(session: SessionState): boolean {
  return isAfter(session.ended, session.revived);
}

/** Whatever an agent was doing before its session last started or ended is over, whether it said so or not. */
export function lastRest(session: SessionState, agent: AgentState): Stamp | undefined {
  return latest(agent.rested?.at, latest(session.opened, session.ended));
}

/** The latest prompt in its own terminal, unless the turn that it belongs to is over. */
export function openPrompt(session: SessionState, agent: AgentState, among = agent.prompts): Prompt | undefined {
  const over = latest(lastRest(session, agent), session.main === agent ? session.revived : undefined);
  const prompt = among.reduce<Prompt | undefined>((a, b) => (isAfter(a?.at, b.at) ? a : b), undefined);
  return isAfter(prompt?.at, over) ? prompt : undefined;
}

/** The moment at which the session leaves the room unless another event comes. */
export function liveUntil(session: SessionState): number {
  if (session.asking > 0) return Number.MAX_SAFE_INTEGER;
  if (session.heard_at === undefined) return 0;
  if (session.ended && hasEnded(session)) return session.ended[0];
  const { began, stirred, rested, prompts } = session.main;
  const used = began ?? stirred ?? rested ?? prompts[0] ?? session.subagents[0];
  return session.heard_at + (used ? RETIRE_AFTER : RETIRE_UNUSED_AFTER);
}

/** The next moment after `now` at which silence alone may change how the session is described. */
export function nextChangeAt(session: SessionState, now: number): number | undefined {
  const end = liveUntil(session);
  if (end <= now) return undefined;
  const quietTimes = [session, ...session.subagents].map(({ last_at }) => last_at + QUIET_AFTER);
  const next = Math.min(end, ...quietTimes.filter((time) => time > now));
  return next === Number.MAX_SAFE_INTEGER ? undefined : next;
}
