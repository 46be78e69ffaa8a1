import { MAX_BATCH_EVENTS } from '@echo/envelope';
import { Hono } from 'hono';
import { ApiError } from '../http/api-error.ts';
import { parseJson, readJson, readText } from '../http/body.ts';
import type { AppEnv } from '../http/context.ts';
import type { Append } from '../log/commit.ts';
import type { EventLog } from '../log/event-log.ts';
import { admit, type IntakeDependencies } from './intake.ts';

export function eventWriteRoutes(dependencies: IntakeDependencies & { log: EventLog }): Hono<AppEnv> {
  const { log } = dependencies;
  return new Hono<AppEnv>()
    .post('/events', async (c) => {
      const write = admit(await readJson(c), c.get('role'), dependencies);
      if (write instanceof ApiError) throw write;
      const [result] = await log.append([write]);
      return c.json(result, result?.duplicate ? 200 : 201);
    })
    .post('/events/batch', async (c) => {
      const admitted = parseBatch(await readText(c)).map((value) =>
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
  const lines = text.split('\n').flatMap((line, index) => (line.trim() ? [{ line, number: index + 1 }] : []));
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
  throw new ApiError(413, 'too_many_events', `A batch holds at most 1,000 events, not ${entries.length}. Split it.`);
}
