import './message-box.css';
import type { Obstacle } from '@echo/sessions';
import { type KeyboardEvent, type ReactNode, useId, useRef } from 'react';
import { CopyLine } from '../text/copy-line.tsx';
import type { CommandChannel, SteeredSession } from './channel.ts';
import { type Choices, choicesFor } from './choices.ts';
import { CommandList } from './command-list.tsx';
import { useDraftField } from './use-draft-field.ts';
import { type Attachment, useSender } from './use-sender.ts';

interface Props {
  session: SteeredSession;
  /** It must keep its identity between renders. */
  channel: CommandChannel;
  /** Why this page may send nothing, whatever the session takes. */
  barrier?: Obstacle;
  attachment?: Attachment;
  /** Replaces the placeholder that says what Enter sends. */
  placeholder?: string;
  hasFocusAtFirst?: boolean;
}

/** Safari ends a composition before it reports the Enter that confirmed it, and marks that key only by this code. */
const INPUT_METHOD_KEY_CODE = 229;

/** Sends prompts, notes and stops to one session, and shows what became of them. Give it the session's id as its key. */
export function MessageBox({ session, channel, barrier, attachment, placeholder, hasFocusAtFirst }: Props): ReactNode {
  const sender = useSender(session, channel, attachment);
  const choices = choicesFor(session, barrier);
  const { kind, obstacle, canQueue, canStop, isStopping } = choices;
  const field = useRef<HTMLTextAreaElement>(null);
  const helpId = useId();
  const { text, hasField, fieldProps } = useDraftField(session.session_id, kind !== undefined);
  const cannotSend = !kind || !(text.trim() || attachment) || sender.isSending;

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return;
    if (event.key === 'Escape') event.currentTarget.blur();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    if (kind && !event.repeat) sender.send(event.altKey && canQueue ? 'prompt' : kind);
  }
  /** A button here may vanish once it has acted, so the focus goes to the field. On a phone that would open the keyboard. */
  function act(action: () => void): void {
    action();
    if (matchMedia('(pointer: fine)').matches) field.current?.focus();
  }

  return (
    <section className="message-box" aria-label="Steer this session">
      <CommandList
        session={session}
        channel={channel}
        sender={sender}
        canCancel={!barrier}
        obstacle={obstacle}
        act={act}
      />
      <div id={helpId} className="message-help">
        {obstacle && <p className="note">{obstacle.text}</p>}
        {obstacle?.command && <CopyLine text={obstacle.command} />}
        {canStop && session.at_next_tool?.includes('stop') && (
          <p className="note">Stop acts at the next tool call, so a running command finishes first.</p>
        )}
      </div>
      {(hasField || canStop) && (
        <div className="message-field">
          {hasField && (
            <textarea
              ref={field}
              aria-label="Message"
              aria-describedby={helpId}
              placeholder={
                placeholder ?? (attachment ? 'Anything else for the agent…' : placeholderFor(choices, session))
              }
              // biome-ignore lint/a11y/noAutofocus: only on a page whose purpose is this box
              autoFocus={hasFocusAtFirst}
              onKeyDown={onKeyDown}
              {...fieldProps}
            />
          )}
          <div className="message-buttons">
            {canStop && (
              <button type="button" className="stop" disabled={isStopping} onClick={() => act(sender.stop)}>
                {isStopping ? 'Stopping…' : 'Stop'}
              </button>
            )}
            {canQueue && (
              <button
                type="button"
                className="quiet"
                title="Send it when this turn ends (Alt+Enter)"
                disabled={cannotSend}
                onClick={() => act(() => sender.send('prompt'))}
              >
                Queue prompt
              </button>
            )}
            {hasField && (
              <button
                type="button"
                className="send"
                title="Enter sends, and Shift+Enter starts a new line"
                disabled={cannotSend}
                onClick={() => kind && act(() => sender.send(kind))}
              >
                {sendLabelFor(choices, attachment)}
              </button>
            )}
          </div>
        </div>
      )}
    </section>
  );
}

function sendLabelFor({ kind, isInTurn }: Choices, attachment?: Attachment): string {
  const verb = kind === 'prompt' && isInTurn ? 'Queue' : 'Send';
  if (attachment) return `${verb} ${attachment.name}`;
  return kind === 'note' ? 'Send note' : verb;
}

function placeholderFor({ kind, isInTurn }: Choices, { at_next_tool }: SteeredSession): string {
  if (kind === 'note')
    return at_next_tool?.includes('note') ? 'Add a note, for its next tool call…' : 'Add a note to this turn…';
  if (kind === 'prompt') return isInTurn ? 'Queue the next prompt…' : 'Send the next prompt…';
  return '';
}
