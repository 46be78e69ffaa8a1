import './message-box.css';
import type { Obstacle } from '@echo/sessions';
import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { CopyLine } from '../text/copy-line.tsx';
import type { CommandChannel, SteeredSession } from './channel.ts';
import { choicesFor } from './choices.ts';
import { CommandList } from './command-list.tsx';
import { useDraftField } from './use-draft-field.ts';
import { useSender } from './use-sender.ts';

interface Props {
  session: SteeredSession;
  channel: CommandChannel;
  barrier?: Obstacle;
  /** The session's own box is on the page too, and says what became of each command. */
  isBesideBox: boolean;
  /** Called as a text is sent. The promise resolves to whether the server took it. */
  onSend(sending: Promise<boolean>, click: MouseEvent): void;
  onStop(click: MouseEvent): void;
  /** Further buttons for the same row. */
  children: ReactNode;
}

/**
 * The message box in one row, for a card. It shares its draft with the session's own box. The card's keys press the
 * button marked `data-send`.
 */
export function QuickReply({ session, channel, barrier, isBesideBox, onSend, onStop, children }: Props): ReactNode {
  const sender = useSender(session, channel);
  const { kind, obstacle, isInTurn, canStop, isStopping } = choicesFor(session, barrier);
  const box = useRef<HTMLDivElement>(null);
  const [isExplained, setExplained] = useState(false);
  const { text, hasField, fieldProps } = useDraftField(session.session_id, kind !== undefined);
  const shown = isExplained || hasField ? obstacle : undefined;

  /** A button here may vanish once it has acted, so its card takes the focus first. */
  function act(action: () => void): void {
    box.current?.closest('article')?.focus({ preventScroll: true });
    action();
  }
  function stop(click: MouseEvent): void {
    act(sender.stop);
    onStop(click);
  }

  return (
    <div ref={box} className="message-box quick-reply">
      <div className="actions">
        {hasField ? (
          <textarea
            aria-label={isInTurn ? 'Note' : 'Reply'}
            placeholder={isInTurn ? 'Send a note…' : 'Reply…'}
            {...fieldProps}
          />
        ) : (
          <button
            type="button"
            className="quiet why"
            aria-expanded={isExplained}
            onClick={() => setExplained(!isExplained)}
          >
            {isInTurn ? 'Why can’t I send a note?' : 'Why can’t I reply?'}
          </button>
        )}
        {text.trim() && (
          <button
            type="button"
            className="send"
            data-send
            aria-keyshortcuts="Enter"
            disabled={!kind || sender.isSending}
            onClick={(click) => kind && act(() => onSend(sender.send(kind), click))}
          >
            Send
          </button>
        )}
        {canStop && (
          <button type="button" className="stop" disabled={isStopping} onClick={stop}>
            {isStopping ? 'Stopping…' : 'Stop'}
          </button>
        )}
        {children}
      </div>
      {shown && (
        <div className="message-help">
          <p className="note">{shown.text}</p>
          {shown.command && <CopyLine text={shown.command} />}
        </div>
      )}
      <CommandList
        session={session}
        channel={channel}
        sender={sender}
        canCancel={!barrier}
        obstacle={shown}
        isListedElsewhere={isBesideBox}
        act={act}
      />
    </div>
  );
}
