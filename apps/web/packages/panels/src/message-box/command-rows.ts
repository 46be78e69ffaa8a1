import { isOpen } from '@echo/envelope';
import type { SessionCommand } from '@echo/sessions';
import { type CommandReport, isSameCommand } from './channel.ts';
import type { SentMessage } from './drafts.ts';

export interface CommandRow extends CommandReport {
  text?: string;
  /** Whether this browser has the text as it was typed. */
  isKept: boolean;
}

/**
 * The commands that the box lists, oldest first: those on their way, this browser's failed messages, and the newest one
 * if it is a stop or was delivered, unless it is `hidden`. Another sender's failed message is left to the conversation.
 */
export function commandRows(commands: SessionCommand[], sent: SentMessage[], hidden: number[]): CommandRow[] {
  const listed = commands.filter(({ kind }) => kind !== 'focus');
  const isNews = (command: SessionCommand): boolean =>
    command === listed.at(-1) &&
    !hidden.includes(command.id) &&
    (command.kind === 'stop' || command.status === 'delivered');
  const others = listed
    .filter((each) => isOpen(each) || isNews(each))
    .filter((each) => !sent.some((message) => isSameCommand(each, message)));
  return [
    ...sent.map((message) => ({ ...message, isKept: true })),
    ...others.map(({ excerpt, ...command }) => ({ ...command, text: excerpt, isKept: false })),
  ].sort((a, b) => a.created_at - b.created_at);
}

/** Whether the box gives this command's reason, so that the conversation above it need not. */
export function isExplainedInBox(command: CommandReport, sent: SentMessage[]): boolean {
  return command.kind === 'stop' || sent.some((message) => isSameCommand(command, message));
}
