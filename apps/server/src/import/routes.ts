import { MAX_IMPORT_BYTES, tryParseJson } from '@echo/envelope';
import { Hono } from 'hono';
import type { IntakeDependencies } from '../events/intake.ts';
import { ApiError } from '../http/api-error.ts';
import { readText } from '../http/body.ts';
import type { AppEnv } from '../http/context.ts';
import type { Append } from '../log/commit.ts';
import type { EventLog } from '../log/event-log.ts';
import { restoreEvent } from './restore-event.ts';

export interface ImportResult {
  added: number;
  duplicates: number;
  /** Events of sessions that were deleted here. */
  left_out: number;
  rejected: number;
  /** The first few of the rejected. */
  errors: { line: number; code: string; message: string }[];
}

/** Live events wait behind each commit, so it is kept small. */
const LINES_PER_COMMIT = 250;
const MAX_ERRORS = 20;

export function importRoutes(dependencies: IntakeDependencies & { log: EventLog }): Hono<AppEnv> {
  return new Hono<AppEnv>().post('/import', async (c) => {
    const result: ImportResult = { added: 0, duplicates: 0, left_out: 0, rejected: 0, errors: [] };
    const writes: Append[] = [];
    async function commit(): Promise<void> {
      for (const { deleted, duplicate } of await dependencies.log.append(writes.splice(0))) {
        result[deleted ? 'left_out' : duplicate ? 'duplicates' : 'added'] += 1;
      }
    }

    let count = 0;
    for (const [line, value] of entriesOf(await readText(c, MAX_IMPORT_BYTES))) {
      const write =
        value === undefined
          ? new ApiError(400, 'invalid_json', 'It is not whole JSON. An export has one event on each line.')
          : restoreEvent(value, dependencies);
      if (write instanceof ApiError) {
        result.rejected += 1;
        if (result.errors.length < MAX_ERRORS) result.errors.push({ line, code: write.code, message: write.message });
      } else writes.push(write);
      count += 1;
      if (count % LINES_PER_COMMIT === 0) await commit();
    }
    await commit();
    return c.json(result);
  });
}

/** JSON Lines, or a JSON array, with the number of each line or item. What does not parse is `undefined`. */
function* entriesOf(text: string): Generator<[number, unknown]> {
  const list = text.trimStart().startsWith('[') ? tryParseJson(text) : undefined;
  if (Array.isArray(list)) {
    for (const [index, value] of list.entries()) yield [index + 1, value];
    return;
  }
  for (let start = 0, number = 1; start < text.length; number += 1) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    // Trimming also drops the byte-order mark of a file that was joined to another.
    const line = text.slice(start, end).trim();
    if (line) yield [number, tryParseJson(line)];
    start = end;
  }
}
