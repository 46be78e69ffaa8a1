import { envelope, request } from '@echo/envelope/testing';
import { expect } from 'vitest';

export const DAY = 86_400_000;

export const exported = (server, query = '') => server.get(`/export${query}`);
export const parsed = (lines) => lines.split('\n').filter(Boolean).map(JSON.parse);

/** Resolves to the counts. */
export async function importing(server, lines) {
  const { status, body } = await server.call('POST', '/import', lines);
  expect([status, body.errors]).toEqual([200, []]);
  return body;
}

/** A session that last did anything `days` ago. */
export function oldSession(session_id, days, count = 3, fields = {}) {
  const timestamp = Date.now() - days * DAY;
  return Array.from({ length: count }, (_, n) => envelope({ session_id, event_id: `e${n}`, timestamp, ...fields }));
}

/** An ended session with something of everything that refers to another event or that only a server writes. */
export async function tellStory(server) {
  const tool = (call_id) => ({ name: 'Bash', call_id, command: 'npm test' });
  const call = (event_type, id, prefix = '') =>
    envelope({ event_type, event_id: `${prefix}${event_type}:${id}`, tool: tool(id) });
  const usage = envelope({ event_type: 'usage', model: 'claude-sonnet-4-5', usage: { input_tokens: 1000 } });
  await server.postAll([call('tool.start', 'a', 'otlp:'), call('tool.start', 'b', 'otlp:')]);
  await server.postAll([envelope({ event_type: 'turn.start', text: 'Fix the tax' }), usage, usage]);
  const asked = await server.post(request({}, { tool: tool('a') }));
  await server.respond(asked, { permission: true, reason: 'as typed: API_KEY=abcdef123456' });
  await server.postAll([call('tool.start', 'a'), call('tool.end', 'b'), envelope({ event_type: 'session.end' })]);
}
