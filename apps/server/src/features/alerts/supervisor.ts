import { setImmediate as nextTurn } from 'node:timers/promises';
import type { StoredEvent } from '@echo/envelope';
import type { Price, SessionState } from '@echo/sessions';
import { BackgroundTask } from '../../base/background-task.ts';
import type { Broadcast } from '../../log/broadcast/broadcaster.ts';
import type { Core } from '../../log/core.ts';
import { endOfLog, readLiveEvents } from '../../log/follow.ts';
import { collection } from '../../log/records.ts';
import { usageOnDay } from '../insights/price-usage.ts';
import type { StatsStore } from '../insights/stats-store.ts';
import { type Budgets, dayKey, isOver } from './budgets.ts';
import { EVIDENCE_TYPES, type Evidence, gather, noEvidence } from './evidence.ts';
import { isRecent, type JudgeContext, type Judgement, judge } from './judge.ts';

export interface SupervisorDependencies extends Core {
  liveSettings: { budgets: Budgets; prices: Price[]; version: number; onChange(listener: () => void): () => void };
  stats: StatsStore;
}

interface Progress {
  /** The evidence covers the log up to this id. */
  cursor: number;
  /** The key of the last alert about a day's budget, which outlives the session that showed it. */
  day_key?: string;
}

// Saved for a restart. It may lag, because the events after the cursor are read again.
const PROGRESS = collection<Progress>({ name: 'alerts-progress' });
const EVIDENCE = collection<Evidence>({ name: 'alert-evidence', sessionOf: (_, sessionId) => sessionId });

/** Limits each catch-up, so that alerts are still checked while events arrive faster than they are read. */
const PAGES_PER_RUN = 40;
/** At most about this many events are read again after a crash. */
const SAVE_EVERY = 5000;
const SESSIONS_PER_QUERY = 500;
/** Evidence is gathered for this many events at once, which is cheaper than one at a time. */
const GATHER_AT = 200;

/** Follows the log, and appends an `alert` event when trouble begins or ends. Resolves to its `stop`. */
export async function startSupervisor(dependencies: SupervisorDependencies): Promise<() => Promise<void>> {
  const { log, repository, records, broadcaster, stats, liveSettings: settings, clock, report } = dependencies;
  // With a budget, events of every type are read, because any of them may carry usage.
  const typesToRead = (): string[] | undefined =>
    (settings.budgets.session ?? settings.budgets.day) === undefined ? EVIDENCE_TYPES : undefined;
  let types = typesToRead();
  let checkedVersion = settings.version;
  const task = new BackgroundTask(updateAlerts, clock, report);
  const saved = await records.get(PROGRESS, '');
  const progress = saved ?? { cursor: await endOfLog(repository) };
  const evidenceBySession = await records.all(EVIDENCE);
  const states = new Map<string, SessionState>();
  const unsaved = new Set<string>();
  /** For each session whose spending has not been checked yet: the id of its last event with usage. */
  const uncheckedSpending = new Map<string, number>();
  let savedCursor = progress.cursor;
  const unread: Broadcast[] = [];

  function onBroadcast(broadcast: Broadcast): void {
    for (const state of broadcast.sessions) if (states.has(state.session_id)) states.set(state.session_id, state);
    unread.push(broadcast);
    if (broadcast.after + broadcast.events.length >= progress.cursor + GATHER_AT) readBroadcasts();
    task.wake();
  }

  /** When caught up, it uses the broadcasts' events. Reading them back from the log would cost more. */
  function readBroadcasts(): void {
    for (const { after, events } of unread.splice(0)) {
      if (after !== progress.cursor) continue;
      const wanted = events.filter(({ event_type, backfill }) => !backfill && (types?.includes(event_type) ?? true));
      const taken = wanted.map(({ parsed, json }) => parsed ?? JSON.parse(json));
      addEvidence(taken, events.at(-1)?.id ?? after);
    }
  }

  function addEvidence(events: StoredEvent[], cursor: number): void {
    for (const event of events) {
      if (event.backfill || event.id <= progress.cursor) continue;
      const evidence = evidenceBySession.get(event.session_id) ?? noEvidence();
      evidenceBySession.set(event.session_id, evidence);
      unsaved.add(event.session_id);
      if (event.usage && !types) uncheckedSpending.set(event.session_id, event.id);
      if (EVIDENCE_TYPES.includes(event.event_type)) gather(evidence, event);
    }
    progress.cursor = Math.max(progress.cursor, cursor);
  }

  async function updateAlerts(): Promise<number | undefined> {
    await catchUp();
    const { version } = settings;
    const isDayBackUnderBudget = version !== checkedVersion && (await recheckSpending());
    const spenders = new Set(uncheckedSpending.keys());
    const judgedUpTo = progress.cursor;
    const unknown = [...evidenceBySession.keys()].filter((id) => !states.has(id));
    await readStates([...unknown, ...spenders]);
    const day = { passedDay: await sessionThatPassedDayBudget(spenders), isDayBackUnderBudget };

    let judgement = judgeSessions(spenders, day);
    if (judgement.events.length > 0) {
      // A broadcast may have been lost, and a session may have been deleted.
      await readStates(judgement.events.map(({ session_id }) => session_id));
      judgement = judgeSessions(spenders, day);
    }
    const { events, reviewAt } = judgement;
    const results = events.length > 0 ? await log.append(events.map((event) => ({ kind: 'append', event }))) : [];
    checkedVersion = version;
    const today = settings.budgets.day && dayKey(settings.budgets.day, clock());
    if (today && events.some(({ alert }) => alert.key === today)) progress.day_key = today;
    for (const [id, spentAt] of uncheckedSpending) if (spentAt <= judgedUpTo) uncheckedSpending.delete(id);

    await forgetInactiveSessions();
    const hasWritten = results.some((result) => 'id' in result && !result.duplicate);
    if (hasWritten || progress.cursor - savedCursor >= SAVE_EVERY) await save();
    return reviewAt;
  }

  /** Applies new budgets and prices to what was spent already. Resolves to whether the day is within its budget. */
  async function recheckSpending(): Promise<boolean> {
    const now = clock();
    for (const { session_id } of await repository.sessionsLiveAfter(now)) {
      if (!evidenceBySession.has(session_id)) evidenceBySession.set(session_id, noEvidence());
      uncheckedSpending.set(session_id, progress.cursor);
    }
    const { day } = settings.budgets;
    const { cost_usd } = await usageOnDay(stats, now, settings.prices);
    const isWithin = day === undefined || !isOver(cost_usd ?? 0, day);
    if (isWithin) progress.day_key = undefined;
    return isWithin;
  }

  async function catchUp(): Promise<void> {
    readBroadcasts();
    for (let page = 0; page < PAGES_PER_RUN; page++) {
      const read = await readLiveEvents(repository, progress.cursor, types);
      addEvidence(read.events, read.cursor);
      if (!read.more) return;
      await nextTurn();
    }
    task.wake();
  }

  async function sessionThatPassedDayBudget(spenders: Set<string>): Promise<string | undefined> {
    const [budget, now] = [settings.budgets.day, clock()];
    if (budget === undefined || progress.day_key === dayKey(budget, now)) return undefined;
    const [latest] = [...spenders]
      .flatMap((id) => states.get(id) ?? [])
      .filter((state) => isRecent(state, now))
      .sort((a, b) => b.last_at - a.last_at);
    if (!latest) return undefined;
    const { cost_usd } = await usageOnDay(stats, now, settings.prices);
    return isOver(cost_usd ?? 0, budget) ? latest.session_id : undefined;
  }

  function judgeSessions(
    spenders: Set<string>,
    day: Pick<JudgeContext, 'passedDay' | 'isDayBackUnderBudget'>,
  ): Judgement {
    readBroadcasts();
    const sessions = [...evidenceBySession].flatMap(([id, evidence]) => {
      const state = states.get(id);
      return state ? [{ state, evidence, hasJustSpent: spenders.has(id) }] : [];
    });
    const { budgets, prices, version: settingsVersion } = settings;
    return judge(sessions, { now: clock(), budgets, prices, settingsVersion, ...day });
  }

  async function readStates(sessionIds: string[]): Promise<void> {
    const ids = [...new Set(sessionIds)];
    for (let first = 0; first < ids.length; first += SESSIONS_PER_QUERY) {
      const session_id = ids.slice(first, first + SESSIONS_PER_QUERY);
      const found = await repository.sessions({ filter: { session_id }, limit: session_id.length });
      for (const id of session_id) states.delete(id);
      for (const state of found) states.set(state.session_id, state);
    }
  }

  async function forgetInactiveSessions(): Promise<void> {
    const now = clock();
    const hasLeft = (id: string): boolean => {
      const state = states.get(id);
      return !state || (!isRecent(state, now) && !state.alerts?.length);
    };
    const gone = [...evidenceBySession.keys()].filter(hasLeft);
    await readStates(gone);
    for (const id of gone.filter(hasLeft)) {
      evidenceBySession.delete(id);
      states.delete(id);
      unsaved.add(id);
    }
  }

  async function save(): Promise<void> {
    const [changed, progressNow] = [[...unsaved], { ...progress }];
    // Cleared first, so that a session that changes during the write is marked again.
    unsaved.clear();
    try {
      await records.change((tx) => {
        tx.put(PROGRESS, '', progressNow);
        for (const id of changed) {
          const evidence = evidenceBySession.get(id);
          if (evidence) tx.put(EVIDENCE, id, evidence);
          else tx.delete(EVIDENCE, id);
        }
      });
    } catch (error) {
      for (const id of changed) unsaved.add(id);
      throw error;
    }
    savedCursor = progressNow.cursor;
  }

  if (!saved) await save();
  const unsubscribe = await broadcaster.subscribe(onBroadcast);
  const stopWatchingSettings = settings.onChange(() => {
    types = typesToRead();
    task.wake();
  });
  task.wake();
  return async () => {
    unsubscribe();
    stopWatchingSettings();
    await task.close();
    if (unsaved.size > 0) await save().catch(report);
  };
}
