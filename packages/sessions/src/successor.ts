import type { Session } from './types.ts';

/** An agent reports the end of one session and the start of the next within this time, in either order. */
const SWITCH_MS = 15_000;

/** The session that took an ended one's place in its terminal, as after `/clear`. If several fit, there is none. */
export function successorOf(ended: Session, sessions: readonly Session[]): Session | undefined {
  const { ended_at } = ended;
  if (ended_at === undefined) return undefined;
  const followers = sessions.filter(
    (other) =>
      other.started_at > ended.started_at &&
      Math.abs(other.started_at - ended_at) <= SWITCH_MS &&
      sharesTerminal(ended, other),
  );
  return followers.length === 1 ? followers[0] : undefined;
}

/** A pane's id repeats in every tmux server, and outside tmux only the program is known. So the place must agree too. */
function sharesTerminal(a: Session, b: Session): boolean {
  const facts = ['agent_kind', 'host', 'terminal', 'terminal_program', a.terminal ? 'source_app' : 'cwd'] as const;
  return Boolean(a.terminal ?? a.terminal_program) && facts.every((fact) => a[fact] === b[fact]);
}
