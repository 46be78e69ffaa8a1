import { envelope, request } from '@echo/envelope/testing';
import { expect } from 'vitest';
import { wholeLog } from './whole-log.ts';

const WORDS = ['aardvark', 'barnacle', 'cormorant'];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const distinct = (events, field) => [...new Set(events.map((event) => event[field]))].sort();
export const ofType = (events, type) => events.filter(({ event_type }) => event_type === type);
const totals = (events) => ({
  tool_calls: ofType(events, 'tool.end').length,
  usage: { output_tokens: sum(events.map(({ usage }) => usage?.output_tokens ?? 0)) },
});

/** Each life of the server has sessions and a project of its own, beside those that outlive it. */
export function randomEvent({ below, pick }, life, event_id) {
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

export async function expectViewsToAgree(url, log) {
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
