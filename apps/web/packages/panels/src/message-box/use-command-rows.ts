import { isOpen } from '@echo/envelope';
import { useEffect, useState } from 'react';
import { type CommandChannel, type CommandReport, isSameCommand, type SteeredSession } from './channel.ts';
import { type CommandRow, commandRows } from './command-rows.ts';
import { changeDraft, type SentMessage, useDraft } from './drafts.ts';

/** Long enough to read. After that, the conversation and the agent's status say more. */
const DELIVERED_SHOWN_MS = 3000;

/** The commands to show. It keeps the status of this browser's messages up to date. */
export function useCommandRows(
  { session_id, commands }: SteeredSession,
  channel: CommandChannel,
): { rows: CommandRow[]; dismiss(id: number): void; reuse(row: CommandRow): void } {
  const { sent } = useDraft(session_id);
  // What was settled before the box opened is no news.
  const [hidden, setHidden] = useState(() => (commands ?? []).filter((each) => !isOpen(each)).map(({ id }) => id));
  const rows = commandRows(commands ?? [], sent, hidden);

  useEffect(() => {
    for (const message of sent) {
      const current = commands?.find((each) => isSameCommand(each, message));
      if (current || !isOpen(message)) noteStatus(session_id, message, current ?? message);
      // A session lists only its last few settled commands. If this call fails, the next change asks again.
      else lookUp(channel, message).then((found) => noteStatus(session_id, message, found), ignore);
    }
  }, [session_id, commands, sent, channel]);

  const deliveredId = rows.findLast(({ status }) => status === 'delivered')?.id;
  useEffect(() => {
    if (deliveredId === undefined) return;
    const timer = setTimeout(() => setHidden((ids) => [...ids, deliveredId]), DELIVERED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [deliveredId]);

  function dismiss(id: number): void {
    setHidden([...hidden, id]);
    changeDraft(session_id, (draft) => ({ sent: draft.sent.filter((each) => each.id !== id) }));
  }
  /** Puts a message's text back into the draft. */
  function reuse({ id, text }: CommandRow): void {
    changeDraft(session_id, (draft) => ({ text: [draft.text, text].filter(Boolean).join('\n') }));
    dismiss(id);
  }
  return { rows, dismiss, reuse };
}

function ignore(): void {}

async function lookUp(channel: CommandChannel, message: SentMessage): Promise<CommandReport> {
  const found = await channel.find(message.id);
  if (found && isSameCommand(found, message)) return found;
  return { ...message, status: 'unconfirmed', reason: 'echo no longer has a record of it.' };
}

/** Forgets a message once it is delivered. A settled status is final, so a late report does not replace it. */
function noteStatus(sessionId: string, message: SentMessage, { status, reason }: CommandReport): void {
  const isDelivered = status === 'delivered' || message.status === 'delivered';
  if (!isDelivered && (status === message.status || !isOpen(message) || status === 'queued')) return;
  const changed = (each: SentMessage): SentMessage[] => {
    if (each.id !== message.id) return [each];
    return isDelivered ? [] : [isOpen(each) ? { ...each, status, reason } : each];
  };
  changeDraft(sessionId, ({ sent }) => ({ sent: sent.flatMap(changed) }));
}
