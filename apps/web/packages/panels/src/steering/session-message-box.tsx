import type { Session } from '@echo/sessions';
import type { ReactNode } from 'react';
import { MessageBox } from '../message-box/message-box.tsx';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import { ResumeButton } from '../tasks/entry-points.tsx';
import { SuccessorLink } from './successor-link.tsx';
import { useSteering } from './use-steering.ts';

/** The message box of one of the dashboard's sessions. A replay has none, because it shows the past. */
export function SessionMessageBox({ session }: { session: Session }): ReactNode {
  const isReplay = useSlice(useDashboard().moment, (state) => state.isReplay);
  const steering = useSteering(session);
  return (
    !isReplay && (
      <>
        <MessageBox key={session.session_id} session={session} {...steering} />
        <SuccessorLink session={session} />
        <ResumeButton session={session} />
      </>
    )
  );
}
