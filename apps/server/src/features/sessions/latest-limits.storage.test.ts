import { envelope } from '@echo/envelope/testing';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing/test-server.ts';

const HOUR = 3_600_000;

test("an agent's latest limits outlast their session, and a later event does not bring older ones back", async () => {
  const server = await startTestServer();
  const start = Date.now() - 60_000;
  const at = (ms, session_id, fields) =>
    envelope({ session_id, agent_kind: 'codex', timestamp: start + ms, ...fields });
  const used = (used_percent, resets_at) => ({ limits: [{ window_minutes: 300, used_percent, resets_at }] });
  await server.postAll([
    at(0, 'claude', { agent_kind: 'claude-code', ...used(5, start + 2 * HOUR) }),
    at(1, 'older', used(10)),
    at(2, 'newer', used(70)),
    at(3, 'newer', { event_type: 'session.end' }),
    at(4, 'older', { event_type: 'session.end' }),
    ...Array.from({ length: 60 }, (_, n) => at(5, `other-${n}`, { agent_kind: 'claude-code' })),
  ]);
  const { subscriptions } = await server.get('/internal/limits');
  expect(subscriptions.toSorted((a, b) => a.agent_kind.localeCompare(b.agent_kind))).toMatchObject([
    { agent_kind: 'claude-code', limits: [{ used_percent: 5, ends_at: start + 2 * HOUR }] },
    { agent_kind: 'codex', limits: [{ used_percent: 70, ends_at: start + 2 + 5 * HOUR }] },
  ]);
});
