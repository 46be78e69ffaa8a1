import type { CommandKind, CommandStatus } from '@echo/envelope';
import type { Obstacle } from '@echo/sessions';
import type { CommandReport, SteeredSession } from './channel.ts';

export const KIND_NAMES: Record<CommandKind, string> = {
  prompt: 'Prompt',
  note: 'Note',
  stop: 'Stop',
  focus: 'Go to terminal',
};

export const STATUS_NAMES: Record<CommandStatus, string> = {
  queued: 'Waiting for the agent',
  taken: 'On its way',
  delivered: 'Delivered',
  refused: 'Refused',
  cancelled: 'Cancelled',
  expired: 'Not delivered',
  unconfirmed: 'Not confirmed',
};

/** A command's status in plain words, with its reason. Given the session, it says what a queued command waits for. */
export function describeStatus(
  { kind, status, reason }: Pick<CommandReport, 'kind' | 'status' | 'reason'>,
  session?: Pick<SteeredSession, 'status' | 'at_next_tool'>,
): string {
  if (status === 'queued' && session?.at_next_tool?.includes(kind)) return 'Waiting for the next tool call';
  if (status === 'queued' && kind === 'prompt' && session && session.status !== 'idle')
    return 'Waiting for this turn to end';
  const advice = status === 'unconfirmed' ? 'Look at its terminal before you send it again.' : undefined;
  const details = reason ?? advice;
  return details ? `${STATUS_NAMES[status]}. ${details}` : STATUS_NAMES[status];
}

export interface Failure {
  text: string;
  reason: string;
}

/** The server refuses a command in the words of the session's obstacle, so a box that shows it gives no reason again. */
export function describeFailure({ text, reason }: Failure, shown?: Obstacle): string {
  return shown && reason.startsWith(shown.text) ? text : `${text} ${reason}`;
}

export function hasFailed({ status }: Pick<CommandReport, 'status'>): boolean {
  return status === 'refused' || status === 'expired' || status === 'unconfirmed';
}
