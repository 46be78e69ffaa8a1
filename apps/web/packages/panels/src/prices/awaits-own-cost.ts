import type { Session } from '@echo/sessions';
import { isInTurn } from '../sessions/is-in-turn.ts';

/**
 * Whether the agent may yet report what its unpriced messages cost, as Claude Code does by the end of each turn. Its first
 * turn shows whether it does.
 */
export function awaitsOwnCost(session: Pick<Session, 'status' | 'last_turn' | 'unattributed'>): boolean {
  const hasReportedCost = typeof session.unattributed?.cost_usd === 'number';
  return isInTurn(session) && (hasReportedCost || !session.last_turn);
}
