import { messageOf } from '@echo/envelope';
import { useRef, useState } from 'react';
import { randomId } from '../state/random-id.ts';
import { useOnReconnect } from '../state/use-on-reconnect.ts';
import type { CommandChannel, SteeredSession } from './channel.ts';
import type { MessageKind } from './choices.ts';
import { changeDraft, draftOf } from './drafts.ts';
import type { Failure } from './wording.ts';

/** Something that goes to the agent in one message with the draft, such as a review's comments. */
export interface Attachment {
  /** For the button: "2 comments". */
  name: string;
  /** The whole message, given the draft's text, which may be empty. */
  addTo(text: string): string;
  onSent(): void;
}

export interface Sender {
  /** Sends the draft. Its text stays in the box until the server has it. Resolves to whether the server took it. */
  send(kind: MessageKind): Promise<boolean>;
  stop(): void;
  cancel(id: number): void;
  isSending: boolean;
  /** Of the latest call. */
  failure?: Failure;
}

export function useSender(
  { session_id, turn_id }: SteeredSession,
  channel: CommandChannel,
  attachment?: Attachment,
): Sender {
  const [failure, setFailure] = useState<Failure>();
  const [running, setRunning] = useState<string[]>([]);
  // State would be too late for a second click that comes before the next render.
  const started = useRef(new Set<string>()).current;
  useOnReconnect(() => setFailure(undefined));

  /** Ignores an action that is already under way. A slow send does not hold up a stop. */
  async function run(name: string, failed: string, action: () => Promise<unknown>): Promise<boolean> {
    if (started.has(name)) return false;
    setRunning([...started.add(name)]);
    setFailure(undefined);
    try {
      await action();
      return true;
    } catch (error) {
      setFailure({ text: failed, reason: messageOf(error) });
      return false;
    } finally {
      started.delete(name);
      setRunning([...started]);
    }
  }

  async function sendDraft(kind: MessageKind): Promise<void> {
    const { text: typed, attempt: earlier } = draftOf(session_id);
    const text = attachment?.addTo(typed) ?? typed;
    if (!text.trim()) return;
    const attempt = earlier?.text === text ? earlier : { text, command_id: randomId() };
    changeDraft(session_id, () => ({ attempt }));
    const { id, status, reason, created_at, kind: sentAs } = await channel.send({ kind, ...attempt });
    changeDraft(session_id, (draft) => ({
      // Keep what was typed while the call was under way.
      text: draft.text.startsWith(typed) ? draft.text.slice(typed.length) : draft.text,
      attempt: undefined,
      sent: [...draft.sent.filter((each) => each.id !== id), { id, kind: sentAs, status, reason, created_at, text }],
    }));
    attachment?.onSent();
  }

  return {
    send: (kind) => run('send', 'Sending failed.', () => sendDraft(kind)),
    stop: () => run('stop', 'Stopping failed.', () => channel.send({ kind: 'stop', turn_id })),
    cancel: (id) => run(`cancel ${id}`, 'Cancelling failed.', () => channel.cancel(id)),
    isSending: running.includes('send'),
    failure,
  };
}
