import {
  type CancelReason,
  checkAnswer,
  isObject,
  type Outcome,
  type RuleTerms,
  type StoredRequest,
  sameDecision,
  type Verdict,
} from '@echo/envelope';
import { Hono } from 'hono';
import { ApiError } from '../http/api-error.ts';
import { parseJson, readJson, readText } from '../http/body.ts';
import { type AppContext, type AppEnv, sendJsonText } from '../http/context.ts';
import { invalidQuery, readEventId, readFilter } from '../http/query.ts';
import type { Limits } from '../limits.ts';
import type { EventLog } from '../log/event-log.ts';
import type { EventRepository } from '../repository/event-repository.ts';
import { hasTerms, readRules } from '../rules/read-rules.ts';
import type { Presence } from './presence.ts';
import type { RequestDesk } from './request-desk.ts';

interface RequestDependencies {
  repository: EventRepository;
  log: EventLog;
  desk: RequestDesk;
  presence: Presence;
  limits: Limits;
  clock: () => number;
}

const DEFAULT_WAIT_SECONDS = 30;
const MAX_WAIT_SECONDS = 60;

export function requestRoutes({ repository, log, desk, presence, limits, clock }: RequestDependencies): Hono<AppEnv> {
  /** The id in the path, once it is known to be a request that this caller may touch. */
  async function requestId(c: AppContext): Promise<number> {
    const id = readEventId(c);
    const record = await repository.request(id);
    const named = c.req.query('session_id');
    if (c.var.role === 'agent' && (!record || record.session_id !== named)) {
      throw new ApiError(
        403,
        'ingest_only',
        'With the ingest token, add ?session_id= and name the session that asked.',
      );
    }
    // After a switch of database the id may be another session's, whose answer must not reach this poll.
    if (!record || (named !== undefined && named !== record.session_id)) throw notARequest(id);
    return id;
  }

  async function areInForce(wanted: RuleTerms[] = []): Promise<boolean> {
    const rules = wanted.length > 0 ? await repository.rules.list() : [];
    return wanted.every((terms) => rules.some((rule) => hasTerms(rule, terms)));
  }

  async function settle(c: AppContext, id: number, verdict: Verdict, rules?: RuleTerms[]): Promise<Response> {
    const settled = await log.settle(id, verdict, rules);
    if (!settled) throw notARequest(id);
    const { outcome, applied } = settled;
    // A repeat makes no rule, and its sender must not think that it did.
    if (applied || (isRepeat(outcome, verdict) && (await areInForce(rules)))) return c.json(outcome);
    const conflict = new ApiError(409, 'already_settled', `Request ${id} ${fateOf(outcome)}, and cannot be changed.`);
    return c.json({ ...conflict.toJSON(), outcome }, 409);
  }

  return new Hono<AppEnv>()
    .get('/requests', async (c) => {
      if ((c.req.query('status') || 'pending') !== 'pending') {
        throw invalidQuery('status must be pending. For settled requests use /events?event_type=hitl.response.');
      }
      presence.glance();
      return sendJsonText(c, `{"requests":[${(await repository.pendingEvents(readFilter(c))).join(',')}]}`);
    })
    .post('/events/:id/respond', async (c) => {
      const id = await requestId(c);
      const body = await readJson(c);
      const request: StoredRequest = JSON.parse((await repository.event(id)) ?? '');
      const check = checkAnswer(request.human_in_the_loop, body);
      if (!check.ok) throw new ApiError(400, 'invalid_answer', check.message);
      const rules = isObject(body) && body.rule != null ? readRules(body.rule, clock()) : [];
      if (rules.some(({ effect }) => (effect === 'allow') !== check.answer.permission)) {
        throw new ApiError(400, 'invalid_rule', 'rule must have the effect of the answer that it comes with.');
      }
      return settle(c, id, { status: 'answered', ...check.answer }, rules);
    })
    .get('/events/:id/response', async (c) => {
      const [id, wait] = [await requestId(c), readWait(c)];
      // A poll too many may not wait, but it still holds the lease and gets an outcome that stands.
      const isOneTooMany = wait > 0 && desk.waitingPolls >= limits.polls;
      const outcome = await desk.poll(id, isOneTooMany ? 0 : wait * 1000, c.req.raw.signal);
      if (!outcome && isOneTooMany) {
        throw new ApiError(
          503,
          'busy',
          `${limits.polls} polls are waiting, which is the limit. Poll again in a moment.`,
        );
      }
      if (!outcome) throw new ApiError(408, 'still_pending', 'Nobody has answered yet. Poll again.');
      return c.json(outcome, outcome.status === 'answered' ? 200 : 410);
    })
    .post('/events/:id/cancel', async (c) => {
      const id = await requestId(c);
      return settle(c, id, { status: 'cancelled', cancel_reason: readCancelReason(await readText(c)) });
    })
    .get('/away', async (c) => {
      await desk.refresh();
      return c.json({ away: desk.isAway });
    })
    .put('/away', async (c) => {
      const body = await readJson(c);
      if (!isObject(body) || typeof body.away !== 'boolean') {
        throw new ApiError(400, 'invalid_body', 'away must be true or false: send {"away":true}.');
      }
      await desk.setAway(body.away);
      return c.json({ away: body.away });
    });
}

function notARequest(id: number): ApiError {
  return new ApiError(404, 'not_found', `Event ${id} is not a request. GET /requests lists the pending ones.`);
}

function isRepeat(standing: Outcome, verdict: Verdict): boolean {
  if (standing.status === 'answered' && verdict.status === 'answered') return sameDecision(standing, verdict);
  return standing.status === 'cancelled' && verdict.status === 'cancelled';
}

function fateOf(outcome: Outcome): string {
  if (outcome.status === 'expired') return 'has expired';
  if (outcome.status === 'cancelled') return `was cancelled (${outcome.cancel_reason})`;
  if (outcome.permission === undefined) return 'was already answered';
  return `was already ${outcome.permission ? 'allowed' : 'denied'}`;
}

function readWait(c: AppContext): number {
  const text = c.req.query('wait') || String(DEFAULT_WAIT_SECONDS);
  if (!/^\d+(\.\d+)?$/.test(text))
    throw invalidQuery(`wait must be a number of seconds, from 0 to ${MAX_WAIT_SECONDS}.`);
  return Math.min(Number(text), MAX_WAIT_SECONDS);
}

/** A hook that sees its prompt answered in the terminal says `elsewhere`, and one whose agent has died `abandoned`. */
function readCancelReason(text: string): CancelReason {
  const body = text.trim() ? parseJson(text) : {};
  const reason = (isObject(body) ? body.cancel_reason : undefined) ?? 'withdrawn';
  if (reason === 'withdrawn' || reason === 'elsewhere' || reason === 'abandoned') return reason;
  throw new ApiError(400, 'invalid_body', 'cancel_reason must be withdrawn, elsewhere or abandoned.');
}
