import type { Session } from '@echo/sessions';

export function isInTurn({ status }: Pick<Session, 'status'>): boolean {
  return status !== 'idle' && status !== 'ended';
}
