import type { ActivityKind, Agent } from '@echo/sessions';
import type { Station } from '../floor/floor-plan.ts';

export type Place = Station | 'desk';

const PLACES: Record<ActivityKind, Place> = {
  read: 'library',
  search: 'library',
  execute: 'terminals',
  web: 'globe',
  plan: 'whiteboard',
  edit: 'desk',
  think: 'desk',
  delegate: 'desk',
  other: 'desk',
  wait: 'queue',
  rest: 'sofa',
};

/** A call's pull halves in this time. One call alone keeps an agent at its station for about two of them. */
const HALF_LIFE_MS = 5000;
const DESK_PULL = 0.25;
/** The place where the agent already is counts for more, so that two close rivals do not send it to and fro. */
const STAYING_BONUS = 1.6;
const LONG_CALL_MS = 2500;

/** Where the body belongs. Tools fire faster than anyone walks, so it follows what prevails, not each call. */
export function placeFor({ activity, recent_calls, last_turn }: Agent, now: number, current?: Place): Place {
  // An agent that has had no prompt yet is ready at its desk: the sofa is for work that is done.
  if (activity.kind === 'rest' && !last_turn) return 'desk';
  const isSettled = activity.kind !== 'think' && now - activity.since >= LONG_CALL_MS;
  if (isSettled || activity.kind === 'wait' || activity.kind === 'rest') return PLACES[activity.kind] ?? 'desk';

  const pulls = new Map<Place, number>([['desk', DESK_PULL]]);
  for (const { kind, at } of recent_calls) {
    const place = PLACES[kind] ?? 'desk';
    const pull = 0.5 ** (Math.max(now - at, 0) / HALF_LIFE_MS) * (place === current ? STAYING_BONUS : 1);
    pulls.set(place, (pulls.get(place) ?? 0) + pull);
  }
  return [...pulls].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
