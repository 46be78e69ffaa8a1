import { plural } from '@echo/envelope';

export function leftOutNote(events: number): string {
  return events > 0 ? ` Left out ${plural(events, 'event')} of sessions that were deleted here.` : '';
}
