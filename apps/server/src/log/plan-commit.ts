import {
  DEFAULT_TIMEOUT_SECONDS,
  isRequest,
  MAX_LISTED_BYTES,
  type Outcome,
  type StoredEvent,
  type StoredRequest,
  shorten,
  type Verdict,
} from '@echo/envelope';
import { arrivesTooLate, endsRequest, hasEnded, messageAfter, type SessionState } from '@echo/sessions';
import { HistoryPlan } from '../history/history-plan.ts';
import { listPrice } from '../prices/list-price.ts';
import { verdictOfRules } from '../rules/verdict.ts';
import type {
  AcceptedEvent,
  Append,
  Appended,
  Commit,
  CommitBase,
  EventRow,
  OpenRequest,
  Settle,
  Settled,
  Write,
} from './commit.ts';
import { reconcile } from './reconcile.ts';
import type { ViewPlan } from './view-plan.ts';

/**
 * Decides what a batch of writes does: ids, duplicates, sessions, and which requests open and settle. It does no
 * I/O of its own, so these rules are the same on every repository. Its events are folded into `views`.
 */
export function planCommit(writes: Write[], base: CommitBase, views: ViewPlan, now: number): Commit {
  return new CommitPlan(base, views, now).apply(writes);
}

/** Each map holds what this commit has read or changed, so that a write sees the writes before it. */
class CommitPlan {
  readonly #base: CommitBase;
  readonly #now: number;
  readonly #views: ViewPlan;
  readonly #history: HistoryPlan;
  readonly #rows: EventRow[] = [];
  readonly #opened: Commit['opened'] = [];
  readonly #newRules: Commit['rules'] = [];
  readonly #eventIds = new Map<string, number>();
  readonly #sessions = new Map<string, SessionState>();
  readonly #pending = new Map<string, OpenRequest[]>();
  readonly #requests = new Map<number, StoredRequest>();
  readonly #outcomes = new Map<number, Outcome>();

  constructor(base: CommitBase, views: ViewPlan, now: number) {
    this.#base = base;
    this.#now = now;
    this.#views = views;
    this.#history = new HistoryPlan(base.history, (id) => this.#requests.has(id) || base.request(id) !== undefined);
  }

  apply(writes: Write[]): Commit {
    const results = writes.map((write) =>
      write.kind === 'append' ? this.#history.noted(write, this.#append(write)) : this.#answer(write),
    );
    return {
      results,
      after: this.#base.lastId,
      events: this.#rows,
      sessions: [...this.#sessions.values()],
      opened: this.#opened,
      outcomes: [...this.#outcomes.values()],
      rules: this.#newRules,
      restoredRequests: this.#history.restoredRequests,
    };
  }

  #append(write: Append): Appended {
    const { session_id, event_id } = write.event;
    const idOf = (eventId: string): number | undefined =>
      this.#eventIds.get(pairKey(session_id, eventId)) ?? this.#base.idOfEvent(session_id, eventId);
    const original = event_id === undefined ? undefined : (idOf(event_id) ?? this.#history.originalOf(write));
    if (original !== undefined) return { id: original, duplicate: true };

    const session = this.#views.session(session_id);
    const kept = this.#history.admit(write, session);
    if (!kept) return { id: 0, duplicate: true, deleted: true };
    const accepted = session ? reconcile(kept, session, idOf) : kept.event;
    // Only telemetry is ever left out, and its senders are told no ids.
    if (!accepted) return { id: 0, duplicate: true };
    if (event_id !== undefined) this.#eventIds.set(pairKey(session_id, event_id), this.#nextId());
    const byRule = write.call && verdictOfRules(write.call, this.#base.rules(), this.#now);
    const event = this.#log(byRule ? Object.assign(accepted, { rule_id: byRule.rule_id }) : accepted, session);
    if (isRequest(event)) {
      this.#open(event, byRule ?? write.verdict, write.callback);
      return { id: event.id, expires_at: event.expires_at };
    }
    if (!event.backfill && this.#sessions.get(session_id)?.asking) {
      const over = this.#pendingIn(session_id).filter((request) => endsRequest(event, request));
      for (const { id } of over) this.#settle(id, overtaken({ isAskerGone: event.event_type === 'session.end' }));
    }
    return { id: event.id };
  }

  #open(event: StoredRequest, verdict: Verdict | undefined, callback: Append['callback']): void {
    const request = toOpenRequest(event);
    this.#opened.push({ request, callback });
    this.#requests.set(event.id, event);
    this.#pendingIn(event.session_id).push(request);
    const session = this.#sessions.get(event.session_id);
    const early = session && arrivesTooLate(session, request) ? overtaken({ isAskerGone: hasEnded(session) }) : verdict;
    if (early) this.#settle(event.id, early);
  }

  #answer({ requestId: request_id, verdict, rules = [] }: Settle): Settled | undefined {
    const settled = this.#settle(request_id, verdict);
    if (settled?.applied) this.#newRules.push(...rules.map((terms) => ({ terms, request_id, created_at: this.#now })));
    return settled;
  }

  #settle(id: number, wanted: Verdict): Settled | undefined {
    const stored = this.#requests.has(id) ? undefined : this.#base.request(id);
    const standing = this.#outcomes.get(id) ?? stored?.outcome;
    if (standing) return { outcome: standing, applied: false };
    const request = this.#requests.get(id) ?? stored?.event;
    if (!request) return undefined;

    // The deadline holds even when its timer has not fired yet.
    const verdict: Verdict = this.#now >= request.expires_at ? { status: 'expired' } : wanted;
    const outcome: Outcome = { ...verdict, request_id: id, responded_at: this.#now };
    this.#outcomes.set(id, outcome);
    this.#log(responseTo(request, outcome), this.#views.session(request.session_id));
    return { outcome, applied: verdict.status === wanted.status };
  }

  #log(accepted: AcceptedEvent, state: SessionState | undefined): StoredEvent {
    const event: StoredEvent = { id: this.#nextId(), ...accepted };
    if (event.event_type === 'hitl.request' && !event.backfill) {
      const timeout = event.human_in_the_loop?.timeout ?? DEFAULT_TIMEOUT_SECONDS;
      event.expires_at = event.received_at + Math.round(timeout * 1000);
    }
    const { session_id, usage } = event;
    // Written into the event, so that a replay needs no price list, and a new list does not change the past.
    if (usage && !usage.cumulative && usage.cost_usd === undefined) {
      event.list_price_usd ??= listPrice(
        messageAfter(event, state, this.#views.messagesOf(session_id)),
        event.timestamp,
      );
    }
    this.#rows.push(toRow(event));
    this.#sessions.set(session_id, this.#views.fold(event, state));
    return event;
  }

  #nextId(): number {
    return this.#base.lastId + this.#rows.length + 1;
  }

  #pendingIn(sessionId: string): OpenRequest[] {
    const pending = this.#pending.get(sessionId) ?? this.#base.pendingRequests(sessionId);
    this.#pending.set(sessionId, pending);
    return pending;
  }
}

/** Of a request that other events show to be over. A session that has ended is no sign that anybody answered. */
function overtaken({ isAskerGone }: { isAskerGone: boolean }): Verdict {
  return { status: 'cancelled', cancel_reason: isAskerGone ? 'abandoned' : 'elsewhere' };
}

function pairKey(sessionId: string, id: string): string {
  return `${sessionId.length}:${sessionId}${id}`;
}

function toRow(event: StoredEvent): EventRow {
  const json = JSON.stringify(event);
  // No character takes more than three bytes, so most events need no counting.
  const fits = json.length * 3 <= MAX_LISTED_BYTES || Buffer.byteLength(json) <= MAX_LISTED_BYTES;
  return {
    id: event.id,
    session_id: event.session_id,
    source_app: event.source_app,
    agent_kind: event.agent_kind,
    event_type: event.event_type,
    event_id: event.event_id ?? null,
    timestamp: event.timestamp,
    backfill: event.backfill === true,
    json: fits ? json : JSON.stringify(shorten(event, MAX_LISTED_BYTES)),
    whole: fits ? null : json,
  };
}

export function toOpenRequest(event: StoredRequest): OpenRequest {
  const { id, session_id, timestamp, received_at, expires_at, agent_id, turn_id } = event;
  const { lease, hand_back_after, callback } = event.human_in_the_loop;
  const calls_back = callback !== undefined && callback.kind !== 'polling';
  const ties = { timestamp, agent_id, turn_id, call_id: event.tool?.call_id };
  return { id, session_id, received_at, expires_at, lease, hand_back_after, calls_back, ...ties };
}

function responseTo(request: StoredRequest, outcome: Outcome): AcceptedEvent & Partial<StoredEvent> {
  const { agent_kind, agent_version, source_app, session_id, agent_id, turn_id, tool } = request;
  return {
    envelope_version: 1,
    agent_kind,
    agent_version,
    source_app,
    session_id,
    event_type: 'hitl.response',
    raw_event_type: 'hitl.response',
    payload: {},
    agent_id,
    turn_id,
    tool: tool && { name: tool.name, kind: tool.kind, call_id: tool.call_id },
    request_id: request.id,
    outcome,
    timestamp: outcome.responded_at,
    received_at: outcome.responded_at,
  };
}
