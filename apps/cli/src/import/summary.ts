import { count } from '../output.ts';

export function leftOutNote(events: number): string {
  return events > 0 ? ` Left out ${count(events, 'event')} of sessions that were deleted here.` : '';
}
