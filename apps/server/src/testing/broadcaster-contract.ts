import { expect, test } from 'vitest';

const broadcast = (after) => ({ after, events: [], sessions: [], opened: [], outcomes: [] });

/** What every `Broadcaster` must do. `create(report)` makes one. */
export function broadcasterContract(create) {
  test('every listener hears a broadcast until it unsubscribes', async () => {
    const broadcaster = await create(expect.unreachable);
    const [leaves, stays] = [[], []];
    const unsubscribe = await broadcaster.subscribe((heard) => leaves.push(heard));
    await broadcaster.subscribe((heard) => stays.push(heard));
    await broadcaster.publish(broadcast(1));
    await expect.poll(() => leaves).toHaveLength(1);
    unsubscribe();
    await broadcaster.publish(broadcast(2));
    await expect.poll(() => stays).toEqual([broadcast(1), broadcast(2)]);
    expect(leaves).toEqual([broadcast(1)]);
    await broadcaster.close();
  });

  test('a listener that throws is reported, and silences no other', async () => {
    const [faults, heard] = [[], []];
    const broadcaster = await create((fault) => faults.push(fault));
    await broadcaster.subscribe(() => JSON.parse(''));
    await broadcaster.subscribe((one) => heard.push(one));
    await broadcaster.publish(broadcast(1));
    await expect.poll(() => [faults.length, heard.length]).toEqual([1, 1]);
    await broadcaster.close();
  });
}
