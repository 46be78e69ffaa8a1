import { setImmediate as nextTurn } from 'node:timers/promises';
import { type StoredEvent, shorten } from '@echo/envelope';
import { eachSession } from '../history/each-session.ts';
import type { EventRepository } from '../repository/event-repository.ts';
import { describeResource, describeSpan } from './describe-span.ts';
import { outlineOf, planSpans, rootOf } from './plan-spans.ts';
import { type ExportQuery, listedEvents, PrunedMeanwhile, wholeEvent } from './read-log.ts';

/** In UTF-16 units, so that a request stays below the usual limit of 4 MB in any language. */
const REQUEST_LENGTH = 1_000_000;
const EVENT_BYTES = 256 * 1024;
const SPANS_PER_TURN = 50;

/** OTLP's file format: each line is one request in JSON. A time range takes the turns that began in it, whole. */
export async function* traceLines(repository: EventRepository, query: ExportQuery): AsyncGenerator<string> {
  const { since = 0, until = Number.POSITIVE_INFINITY, head } = query;
  const request = new Request();
  for (const sessionId of await sessionIds(repository, query)) {
    const session = await repository.session(sessionId);
    if (!session) throw new PrunedMeanwhile();
    const outlines: StoredEvent[] = [];
    for await (const { json } of listedEvents(repository, { filter: { session_id: [sessionId] }, head })) {
      outlines.push(outlineOf(JSON.parse(json)));
    }

    const resource = JSON.stringify(describeResource(session));
    const spans = planSpans(outlines).filter((span) => rootOf(span).start >= since && rootOf(span).start <= until);
    for (const [index, span] of spans.entries()) {
      const events: StoredEvent[] = [];
      for (const id of span.events) {
        const json = await wholeEvent(repository, id);
        events.push(json.length > EVENT_BYTES ? shorten(JSON.parse(json), EVENT_BYTES) : JSON.parse(json));
      }
      request.add(resource, JSON.stringify(describeSpan(span, events, session)));
      if (request.length >= REQUEST_LENGTH) yield request.take();
      if (index % SPANS_PER_TURN === 0) await nextTurn();
    }
  }
  if (request.length > 0) yield request.take();
}

/** Oldest first. */
async function sessionIds(repository: EventRepository, { filter, since, until }: ExportQuery): Promise<string[]> {
  const ids = new Set<string>();
  let newest: number | undefined;
  for await (const { session_id, last_at } of eachSession(repository, { filter, since, until })) {
    newest ??= last_at;
    ids.add(session_id);
  }
  // One that woke up meanwhile has moved to the part of the list that had been read.
  for await (const { session_id } of eachSession(repository, { filter, since: newest ?? since, until }))
    ids.add(session_id);
  return [...ids].reverse();
}

/** Spans that are already JSON, by their resource. */
class Request {
  length = 0;
  readonly #spans = new Map<string, string[]>();

  add(resource: string, span: string): void {
    if (!this.#spans.get(resource)?.push(span)) this.#spans.set(resource, [span]);
    this.length += span.length;
  }

  take(): string {
    const groups = [...this.#spans].map(
      ([resource, spans]) =>
        `{"resource":${resource},"scopeSpans":[{"scope":{"name":"echo"},"spans":[${spans.join(',')}]}]}`,
    );
    this.#spans.clear();
    this.length = 0;
    return `{"resourceSpans":[${groups.join(',')}]}\n`;
  }
}
