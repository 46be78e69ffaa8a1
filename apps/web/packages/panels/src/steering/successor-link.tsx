import { makeVisible } from '@echo/envelope';
import { type Session, successorOf } from '@echo/sessions';
import type { ReactNode } from 'react';
import { useDashboard, useSlice } from '../state/dashboard.ts';

/** Leads from an ended session to the one that took its place, as after `/clear`. */
export function SuccessorLink({ session }: { session: Session }): ReactNode {
  const { address, moment } = useDashboard();
  const next = useSlice(moment, ({ present }) => successorOf(session, present));
  return (
    next && (
      <p className="note">
        Its terminal went on to{' '}
        <button type="button" className="link kind-read" onClick={() => address.select(next.session_id)}>
          {makeVisible(next.title)} ›
        </button>
      </p>
    )
  );
}
