import { isObject, MAX_BATCH_EVENTS } from '@echo/envelope';
import { Hono } from 'hono';
import { ApiError } from '../http/api-error.ts';
import { parseJson, readJson, readText } from '../http/body.ts';
import type { AppEnv } from '../http/context.ts';
import type { Append } from '../log/commit.ts';
import type { EventLog } from '../log/event-log.ts';
import type { RequestDesk } from '../requests/request-desk.ts';
import { admit, type IntakeDependencies } from './intake.ts';

export function eventWriteRoutes(
  dependencies: IntakeDependencies & { log: EventLog; desk: RequestDesk },
): Hono<AppEnv> {
  const { log, desk } = dependencies;
  /** Whether a request is held depends on who is present at any replica, right now. */
  const isAsking = (value: unknown): boolean => isObject(value) && value.event_type === 'hitl.request';
  return new Hono<AppEnv>()
    .post('/events', async (c) => {
      const event = await readJson(c);
      if (isAsking(event)) await desk.refresh();
      const write = admit(event, c.get('role'), dependencies);
      if (write instanceof ApiError) throw write;
      const [result] = await log.append([write]);
      return c.json(result, result?.duplicate ? 200 : 201);
    })
    .post('/events/batch', async (c) => {
      const values = parseBatch(await readText(c));
      if (values.some(isAsking)) await desk.refresh();
      const admitted = values.map((value) =>
        value instanceof ApiError ? value : admit(value, c.get('role'), dependencies),
      );
      const writes = admitted.filter((entry): entry is Append => !(entry instanceof ApiError));
      const stored = (await log.append(writes)).values();
      return c.json({ results: admitted.map((entry) => (entry instanceof ApiError ? entry : stored.next().value)) });
    });
}

/** A JSON array, or JSON Lines. A line that does not parse becomes its own error, and the rest go on. */
function parseBatch(text: string): unknown[] {
  if (text.trimStart().startsWith('[')) return withinLimit([parseJson(text)].flat());
  const lines: { line: string; number: number }[] = [];
  // Not `split`: 10 MiB may be millions of lines, and a list of them takes hundreds of megabytes.
  for (let start = 0, number = 1; start < text.length && lines.length <= MAX_BATCH_EVENTS; number += 1) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const line = text.slice(start, end).trimEnd();
    if (line) lines.push({ line, number });
    start = end;
  }
  return withinLimit(lines).map(({ line, number }) => {
    try {
      // Trimming drops the byte-order mark of a file that was joined to another.
      return parseJson(line.trim(), `Line ${number}`);
    } catch (error) {
      return error;
    }
  });
}

function withinLimit<T>(entries: T[]): T[] {
  if (entries.length <= MAX_BATCH_EVENTS) return entries;
  throw new ApiError(413, 'too_many_events', 'A batch holds at most 1,000 events. Split it.');
}
