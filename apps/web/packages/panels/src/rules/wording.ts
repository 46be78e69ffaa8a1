import { makeVisible, type RuleTerms } from '@echo/envelope';
import { formatMoment } from '../text/format.ts';

export const LIMIT_OF_RULES: string =
  'Rules see only what an agent asks about. Whatever it does unasked, as in auto or yolo mode, no rule allows or stops.';

/** Where and until when a rule holds. */
export function describeScope({ source_app, cwd, session_id, expires_at }: RuleTerms, now: number): string {
  const places = [source_app && `in ${source_app}`, cwd && `under ${cwd}`, session_id && `in session ${session_id}`];
  const time = expires_at && `${expires_at > now ? 'until' : 'expired'} ${formatMoment(expires_at)}`;
  return makeVisible([places.filter(Boolean).join(', ') || 'everywhere', time].filter(Boolean).join(' · '));
}
