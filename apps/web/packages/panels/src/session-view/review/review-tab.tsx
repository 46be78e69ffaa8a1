import './review.css';
import { makeVisible, plural } from '@echo/envelope';
import type { Session } from '@echo/sessions';
import type { ReactNode } from 'react';
import { isInTurn } from '../../sessions/is-in-turn.ts';
import { useDashboard, useSlice } from '../../state/dashboard.ts';
import { useIsNarrowScreen } from '../../state/narrow-screen.ts';
import { Disclosure } from '../../text/disclosure.tsx';
import { Alerts } from '../alerts.tsx';
import { DiffList } from './diff-list.tsx';
import { ReviewBar, scopeOf } from './review-bar.tsx';
import { ReviewFooter } from './review-footer.tsx';
import { type Scope, useReview } from './use-review.ts';
import { viewSettings } from './view-settings.ts';
import { describeSource } from './wording.ts';

const NO_CHANGES: Record<Scope, string> = {
  turn: 'No changes were seen in the last turn.',
  review: 'No changes were seen since your review.',
  session: 'No changes were seen in this session.',
};

/** The Changes tab: what the session changed, and the person's review of it. */
export function ReviewTab({ session }: { session: Session }): ReactNode {
  const { session_id } = session;
  const { address, moment } = useDashboard();
  const scope = useSlice(address, scopeOf);
  const isSubagent = useSlice(address, ({ agent }) => agent !== undefined);
  const isReplay = useSlice(moment, (state) => state.isReplay);
  const { changes, files, viewed, toggleViewed, markReviewed, showLatestTurn, failure } = useReview(session_id, scope);
  const isTurnRunning = isInTurn(session) && !isReplay && !showLatestTurn;
  const isUnfinished = isTurnRunning && scope === 'turn';
  const isNarrow = useIsNarrowScreen();
  const isSideBySide = useSlice(viewSettings, (settings) => settings.isSideBySide) && !isNarrow;

  const noChanges = isUnfinished ? 'No edits were seen in this turn so far.' : NO_CHANGES[scope];
  const remarks = [
    isSubagent && 'These are the changes of the main agent and all its sub-agents. Comments go to the main agent.',
    isReplay && 'These are its changes as they are now, and not at the replayed moment.',
    scope === 'review' &&
      changes &&
      !changes.reviewed_at &&
      'You have not reviewed it yet, so this is the whole session.',
    changes?.files_left_out && `Not listed: ${plural(changes.files_left_out, 'more changed file')}.`,
    ...(changes?.remarks ?? []).map(({ text }) => text),
  ].filter((remark) => typeof remark === 'string');

  return (
    <div className="review">
      <header>
        <ReviewBar isInTurn={isTurnRunning} />
        {showLatestTurn && (
          <p className="note warning" role="status">
            A new turn has started since these changes.{' '}
            <button type="button" className="link" onClick={showLatestTurn}>
              Show the new turn
            </button>
          </p>
        )}
        {changes && <p className="note">{makeVisible(describeSource(changes, isUnfinished))}</p>}
        {[...new Set(remarks)].map((remark) => (
          <p key={remark} className="note">
            {makeVisible(remark)}
          </p>
        ))}
        {failure && (
          <p className="note warning" role="alert">
            {failure}
          </p>
        )}
        <Conflicts session={session} isFolded={isNarrow} />
        {!files?.length && !failure && <p role="status">{files ? noChanges : 'Loading…'}</p>}
      </header>
      {files ? (
        <DiffList
          key={`${scope} ${changes?.turn_started_at}`}
          sessionId={session_id}
          files={files}
          folder={changes?.root}
          viewed={viewed}
          onToggleViewed={toggleViewed}
          isSideBySide={isSideBySide}
        />
      ) : (
        <div className="spacer" />
      )}
      {!isReplay && <ReviewFooter session={session} markReviewed={markReviewed} />}
    </div>
  );
}

/** A phone needs its height for the diffs, so there the conflicts are one line that opens. */
function Conflicts({ session, isFolded }: { session: Session; isFolded: boolean }): ReactNode {
  const alerts = session.alerts.filter(({ kind }) => kind === 'conflict');
  const list = <Alerts session={{ ...session, alerts }} />;
  if (!isFolded || alerts.length === 0) return list;
  const summary = <span className="alert-line">Will conflict with {plural(alerts.length, 'other session')}</span>;
  return <Disclosure summary={summary}>{list}</Disclosure>;
}
