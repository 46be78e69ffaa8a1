import { envelope, request } from '@echo/envelope/testing';
import { expect, test } from 'vitest';

const NOW = 1_800_000_000_000;
const append = (event) => ({ kind: 'append', event: { timestamp: NOW, received_at: NOW, ...event } });
const settle = (requestId, permission) => ({ kind: 'settle', requestId, verdict: { status: 'answered', permission } });

/** What every `EventRepository` must do. `newStore()` gives a function that opens, or opens again, one empty store. */
export function repositoryContract(newStore) {
  test('ids increase, and the log keeps its identity and its views when reopened', async () => {
    const open = newStore();
    const first = await open();
    await first.commit([append(request()), append(envelope())], NOW);
    await first.setAway(true);
    const snapshot = await first.snapshot({}, 10, NOW);
    await first.close();

    const second = await open();
    expect([second.logId, await second.isAway(), await second.snapshot({}, 10, NOW)]).toEqual([
      first.logId,
      true,
      snapshot,
    ]);
    expect(await second.commit([append(envelope())], NOW)).toMatchObject({ after: 2, results: [{ id: 3 }] });
    expect((await newStore()()).logId).not.toBe(first.logId);
  });

  test('a commit that fails leaves nothing behind', async () => {
    const repository = await newStore()();
    await expect(repository.commit([append(request()), append(envelope({ source_app: null }))], NOW)).rejects.toThrow();
    expect(await repository.snapshot({}, 10, NOW)).toEqual({ cursor: 0, events: [], sessions: [], requests: [] });
  });

  test('a write sees the writes before it in the same commit', async () => {
    const repository = await newStore()();
    const { results, events } = await repository.commit([append(request()), settle(1, false), settle(1, true)], NOW);
    const outcome = { permission: false };
    expect(results).toMatchObject([{ id: 1 }, { applied: true, outcome }, { applied: false, outcome }]);
    expect(events.map(({ event_type }) => event_type)).toEqual(['hitl.request', 'hitl.response']);
    expect(await repository.pendingRequests()).toEqual([]);
  });

  test('the deadline beats an answer even before any timer has fired', async () => {
    const repository = await newStore()();
    await repository.commit([append(request({ timeout: 1 }))], NOW);
    const { results } = await repository.commit([settle(1, true)], NOW + 1000);
    expect(results).toMatchObject([{ applied: false, outcome: { status: 'expired' } }]);
    expect(await repository.request(1)).toMatchObject({ outcome: { status: 'expired' } });
  });

  test('a callback is due from its outcome until it is marked as delivered', async () => {
    const repository = await newStore()();
    await repository.commit([append(request({ callback: { kind: 'webhook', url: 'http://localhost' } }))], NOW);
    expect(await repository.undeliveredOutcomes()).toEqual([]);
    const { outcomes } = await repository.commit([settle(1, true)], NOW);
    expect(await repository.undeliveredOutcomes()).toEqual(outcomes);
    await repository.markDelivered(1);
    expect(await repository.undeliveredOutcomes()).toEqual([]);
  });
}
