import type { Verdict } from '@echo/envelope';
import type { OpenRequest } from '../log/commit.ts';

export const UNWATCHED: Verdict = { status: 'cancelled', cancel_reason: 'unwatched' };

export interface RequestTiming {
  request: OpenRequest;
  /** When its last poll ended. Absent while one is open. */
  unpolledSince?: number;
  /** When the wait for a person began. Absent in away mode. */
  attendedSince?: number;
}

export interface Deadline {
  at: number;
  verdict: Verdict;
}

/** What will end a pending request first, if nobody answers it. */
export function nextDeadline({ request, unpolledSince, attendedSince }: RequestTiming): Deadline {
  const deadlines: Deadline[] = [{ at: request.expires_at, verdict: { status: 'expired' } }];
  if (request.lease !== undefined && unpolledSince !== undefined) {
    const verdict: Verdict = { status: 'cancelled', cancel_reason: 'abandoned' };
    deadlines.push({ at: unpolledSince + request.lease * 1000, verdict });
  }
  if (request.hand_back_after !== undefined && attendedSince !== undefined) {
    deadlines.push({ at: attendedSince + request.hand_back_after * 1000, verdict: UNWATCHED });
  }
  return deadlines.reduce((first, next) => (next.at < first.at ? next : first));
}
