// What a ceiling adds under `--views`: echo's own pure code for a call's effect, sessions, totals and alerts' evidence.
// Nothing of it is saved, no alert is judged, and no session is streamed. The effect is part of the stored event and needs its
// session, so those two come before the commit. The rest is done for many events at once, which is cheaper.
import { loadSource } from '../echo-source.mjs';

/** The columns that a ceiling indexes, so that lists stay quick on a long history. */
export const LISTED_BY = ['session_id', 'source_app', 'agent_kind', 'event_type', 'timestamp'];
const BATCH = 500;
const NOTHING_STORED = {
  session() {},
  countedUsage() {},
  stats: { openItems() {}, usageLines: () => [], usageDays: () => [] },
};

/** @type {(index: (events: object[]) => void) => Promise<(event: object) => void>} `index` gets each batch. */
export async function followerOfLog(index) {
  if (!process.argv.includes('--views')) return () => {};
  const { measure, effectOfEnd, ViewPlan, gather, noEvidence } = await loadSource(
    `export { gather, noEvidence } from './apps/server/src/features/alerts/evidence.ts';
     export { measure } from './apps/server/src/features/changes/measure.ts';
     export { effectOfEnd } from './apps/server/src/log/call-effect.ts';
     export { ViewPlan } from './apps/server/src/log/view-plan.ts';`,
    process.env.ECHO_HOME,
  );
  const views = new ViewPlan(NOTHING_STORED);
  const evidence = new Map();
  const waiting = [];

  return (event) => {
    const { session_id, event_type, tool } = event;
    event.received_at = event.timestamp;
    event.work_effect = measure(event);
    if (event_type === 'tool.end') event.work_effect = effectOfEnd(event, tool, views.session(session_id));
    views.fold(event);
    if (!evidence.has(session_id)) evidence.set(session_id, noEvidence());
    if (waiting.push(event) < BATCH) return;
    for (const each of waiting) gather(evidence.get(each.session_id), each);
    index(waiting.splice(0));
  };
}
