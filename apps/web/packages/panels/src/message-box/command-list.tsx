import { isOpen, makeVisible, oneLine } from '@echo/envelope';
import type { Obstacle } from '@echo/sessions';
import type { ReactNode } from 'react';
import type { CommandChannel, SteeredSession } from './channel.ts';
import { useCommandRows } from './use-command-rows.ts';
import type { Sender } from './use-sender.ts';
import { describeFailure, describeStatus, hasFailed, KIND_NAMES } from './wording.ts';

const EXCERPT_LENGTH = 160;

interface Props {
  session: SteeredSession;
  channel: CommandChannel;
  sender: Sender;
  canCancel: boolean;
  /** The obstacle that the box shows. */
  obstacle?: Obstacle;
  /** Another box on the page lists the same commands. */
  isListedElsewhere?: boolean;
  /** Runs a button's action. The button may vanish with it, so this must also move the focus. */
  act(action: () => void): void;
}

/**
 * What became of the sent commands, and why the latest call failed. The list is rendered even when empty, because a
 * screen reader announces changes only in a region that it already knows.
 */
export function CommandList({
  session,
  channel,
  sender,
  canCancel,
  obstacle,
  isListedElsewhere,
  act,
}: Props): ReactNode {
  const { rows, dismiss, reuse } = useCommandRows(session, channel);
  return (
    <>
      <ul className="command-list" aria-label="Sent commands" aria-live="polite">
        {(isListedElsewhere ? [] : rows).map((row) => (
          <li key={`${row.id} ${row.created_at}`} data-status={row.status}>
            <div>
              <p className="command-text">
                <b>{KIND_NAMES[row.kind]}</b> {makeVisible(oneLine(row.text ?? '', EXCERPT_LENGTH))}
              </p>
              <p className={hasFailed(row) ? 'note warning' : 'note'}>{makeVisible(describeStatus(row, session))}</p>
            </div>
            {row.status === 'queued' && canCancel && (
              <button type="button" className="quiet" onClick={() => act(() => sender.cancel(row.id))}>
                Cancel
              </button>
            )}
            {row.isKept && !isOpen(row) && (
              <button
                type="button"
                className="quiet"
                title="Put its text back in the box"
                onClick={() => act(() => reuse(row))}
              >
                Use again
              </button>
            )}
            {!isOpen(row) && row.status !== 'delivered' && (
              <button
                type="button"
                className="icon"
                aria-label="Remove from this list"
                onClick={() => act(() => dismiss(row.id))}
              >
                ×
              </button>
            )}
          </li>
        ))}
      </ul>
      {sender.failure && (
        <p className="note warning" role="alert">
          {describeFailure(sender.failure, obstacle)}
        </p>
      )}
    </>
  );
}
