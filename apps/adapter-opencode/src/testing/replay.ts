import { readFileSync } from 'node:fs';
import { validateEnvelope } from '@echo/envelope';
import { Recording } from '@echo/sessions';
import { expect } from 'vitest';
import { envelopeFor } from '../origin.ts';
import { translate, translateExit } from '../translate.ts';

export function capture(name) {
  const text = readFileSync(new URL(`../../captures/${name}.jsonl`, import.meta.url), 'utf8');
  return text.trim().split('\n').map(JSON.parse);
}

/** The events of a capture up to the first that matches, inclusive. */
export function until(events, matches) {
  const index = events.findIndex(matches);
  expect(index).not.toBe(-1);
  return events.slice(0, index + 1);
}

/** Translates bus events one after another, and folds them as the server would. */
export function replay(busEvents, { exits = false } = {}) {
  const threads = new Map();
  const recording = new Recording();
  const events = [];
  let now = Date.UTC(2026, 11, 25, 12);
  function keep(reports) {
    for (const report of reports) {
      const sent = JSON.parse(
        JSON.stringify(envelopeFor(report, (cwd) => ({ source_app: 'shop', host: 'a', cwd }), now)),
      );
      expect(validateEnvelope(sent).message).toBeUndefined();
      events.push({ ...sent, id: events.length + 1, received_at: now + 1 });
      recording.add(events.at(-1));
    }
    now += 10;
  }
  for (const event of busEvents) keep(translate(event, threads, now));
  if (exits) keep(translateExit(threads, now));
  return {
    threads,
    events,
    ofType: (type) => events.filter(({ event_type }) => event_type === type),
    sessions: recording.sessionsAt(now),
  };
}
