import { setTimeout as sleep } from 'node:timers/promises';
import { envelope, request, SCALE, seededDice } from '@echo/envelope/testing';
import { expect, test } from 'vitest';
import { newMachine } from './support/echoctl.ts';
import { wholeLog } from './support/whole-log.ts';

const KILLS = 20;
const SENDERS = 6;
const WORDS = ['aardvark', 'barnacle', 'cormorant'];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const distinct = (events, field) => [...new Set(events.map((event) => event[field]))].sort();
const ofType = (events, type) => events.filter(({ event_type }) => event_type === type);
const totals = (events) => ({
  tool_calls: ofType(events, 'tool.end').length,
  usage: { output_tokens: sum(events.map(({ usage }) => usage?.output_tokens ?? 0)) },
});

/** Each life of the server has sessions and a project of its own, beside those that outlive it. */
function randomEvent({ below, pick }, life, event_id) {
  const source_app = pick(['lasting', `life-${life}`]);
  const fields = { event_id, source_app, session_id: `${source_app}-${below(3)}` };
  const tool = { name: 'Read', call_id: event_id, status: 'ok' };
  const usage = { message_id: event_id, output_tokens: 1 + below(100) };
  if (below(20) === 0) return request({}, fields);
  return envelope({
    ...fields,
    ...pick([{ text: pick(WORDS) }, { event_type: 'tool.end', tool }, { event_type: 'usage', usage }]),
  });
}

async function expectViewsToAgree(url, log) {
  const get = async (path) => (await fetch(url + path)).json();
  const { sessions } = await get('/sessions?limit=1000');
  expect(distinct(sessions, 'session_id')).toEqual(distinct(log, 'session_id'));
  for (const session of sessions) {
    expect(session).toMatchObject(totals(log.filter(({ session_id }) => session_id === session.session_id)));
  }
  expect(await get('/stats')).toMatchObject(totals(log));

  const settled = ofType(log, 'hitl.response').map(({ request_id }) => request_id);
  expect(new Set(settled).size).toBe(settled.length);
  const pending = ofType(log, 'hitl.request').filter(({ id }) => !settled.includes(id));
  expect(distinct((await get('/requests')).requests, 'id')).toEqual(distinct(pending, 'id'));

  const options = await get('/events/filter-options');
  for (const field of ['source_app', 'session_id', 'event_type', 'agent_kind']) {
    expect(options[`${field}s`].sort()).toEqual(distinct(log, field));
  }

  await expect.poll(async () => (await get(`/events?q=${WORDS[0]}&limit=1`)).unindexed).toBe(0);
  for (const word of WORDS) {
    const holding = log.filter(({ text }) => text === word);
    expect((await wholeLog(url, `q=${word}`)).map(({ id }) => id)).toEqual(holding.map(({ id }) => id));
  }
}

test.each(Array.from({ length: SCALE }, (_, run) => run))(
  'after 20 kills under load each acknowledged event and answer is there once, and the views agree (run %i)',
  async (run) => {
    const dice = seededDice(run);
    const { url, serve } = await newMachine();
    const acknowledged = new Map();
    const answered = new Map();
    /** Sent with no reply, so perhaps stored. A sender tries these again, as a hook does. */
    const inDoubt = [];
    let made = 0;

    /** `undefined` if the server died first. */
    async function post(path, body) {
      const reply = await fetch(url + path, { method: 'POST', body: JSON.stringify(body) })
        .then((response) => response.json())
        .catch(() => undefined);
      expect(reply?.error).toBeUndefined();
      return reply;
    }
    async function send(events) {
      const reply = await (events.length === 1 ? post('/events', events[0]) : post('/events/batch', events));
      if (!reply) inDoubt.push(events);
      for (const [index, { id }] of (reply ? (reply.results ?? [reply]) : []).entries()) {
        acknowledged.set(events[index].event_id, id);
        if (events[index].event_type !== 'hitl.request' || dice.below(4) === 0) continue;
        const outcome = await post(`/events/${id}/respond`, { permission: dice.below(2) === 0 });
        if (outcome) answered.set(id, outcome);
      }
      return reply !== undefined;
    }
    async function sendUntilKilled(life) {
      const fresh = () => Array.from({ length: dice.pick([1, 1, 25]) }, () => randomEvent(dice, life, `e${made++}`));
      while (await send(inDoubt.pop() ?? fresh()));
    }

    for (let life = 0; life < KILLS; life++) {
      const server = await serve();
      const before = acknowledged.size;
      const senders = Promise.all(Array.from({ length: SENDERS }, () => sendUntilKilled(life)));
      await expect.poll(() => acknowledged.size, { interval: 5 }).toBeGreaterThan(before);
      // Some lives are long enough for a checkpoint and the indexer to be under way.
      await sleep(dice.below(dice.pick([50, 50, 600])));
      const [{ stderr }] = await Promise.all([server.stop('SIGKILL'), senders]);
      expect(stderr.replace(/^To connect your agents.*\n/, '')).toBe('');
    }

    await serve();
    for (const events of inDoubt.splice(0)) await send(events);
    const log = await wholeLog(url);
    const posted = log.filter(({ raw_event_type }) => raw_event_type === 'Test');
    expect(posted.map(({ event_id, id }) => [event_id, id])).toEqual([...acknowledged].sort(([, a], [, b]) => a - b));
    expect(posted).toHaveLength(made);
    const outcomes = new Map(ofType(log, 'hitl.response').map(({ request_id, outcome }) => [request_id, outcome]));
    expect([...answered.keys()].map((id) => outcomes.get(id))).toEqual([...answered.values()]);
    await expectViewsToAgree(url, log);
  },
);
