import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { validateEnvelope } from '@echo/envelope';
import { temporaryFolder } from '@echo/envelope/testing';
import { Recording } from '@echo/sessions';
import { expect } from 'vitest';
import { handleHook } from '../handle-hook.ts';

export const CAPTURES = fileURLToPath(new URL('../../captures', import.meta.url));
export const readJsonLines = (path) => readFileSync(path, 'utf8').trim().split('\n').map(JSON.parse);

export function capture(name) {
  return readJsonLines(join(CAPTURES, `${name}.jsonl`)).map((payload) => ({
    ...payload,
    transcript_path: join(CAPTURES, 'transcripts', name, basename(payload.transcript_path)),
  }));
}

/** Runs hooks one after another as the real process does, and folds what the server would keep of them. */
export function hookRunner(environment = {}) {
  const home = temporaryFolder();
  const recording = new Recording();
  const [events, asks] = [[], []];
  // Later than every line of the captured transcripts.
  let now = Date.UTC(2026, 11, 25, 12);

  function run(payload) {
    now += 100;
    const result = handleHook(payload, { home, faults: [], now, environment, attempt: (step) => step() });
    result.afterSpooling();
    for (const sent of JSON.parse(JSON.stringify(result.events))) {
      expect(validateEnvelope(sent).message).toBeUndefined();
      if (events.some((kept) => kept.session_id === sent.session_id && kept.event_id === sent.event_id)) continue;
      events.push({ ...sent, id: events.length + 1, received_at: now + 1 });
      recording.add(events.at(-1));
    }
    if (result.ask) {
      expect(validateEnvelope(JSON.parse(JSON.stringify(result.ask.request))).message).toBeUndefined();
      asks.push(result.ask);
    }
    return result;
  }
  return {
    run,
    events,
    asks,
    ofType: (type) => events.filter(({ event_type }) => event_type === type),
    sessions: () => recording.sessionsAt(now),
  };
}

/** Stops after the first hook named `until`, if there is one. */
export function replay(name, { until, environment } = {}) {
  const runner = hookRunner(environment);
  for (const payload of capture(name)) {
    runner.run(payload);
    if (payload.hook_event_name === until) break;
  }
  return runner;
}
