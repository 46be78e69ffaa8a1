// Pointing at the room. The panels decide all of this, so no engine is loaded.
import { expect, test } from 'vitest';
import { button, cardOf, textOf } from './support/dashboard.ts';
import { ask, bash, dashboardWith, event, prompt } from './support/engines.ts';
import { clickInRoom } from './support/pointing.ts';

test('a number leads to its card and a screen to its test run, and the legend and the lanes stay open', async () => {
  const { page, ids } = await dashboardWith('/', [
    prompt('a', 'Fix refunds'),
    event('a', 'tool.start', bash('npm test')),
    event('a', 'tool.end', bash('npm test', { status: 'error', exit_code: 1, error: '2 failed' })),
    ask('b', {}, bash('make')),
    ask('c', {}, bash('make clean')),
  ]);
  await page.locator('.label-blocked', { hasText: '2' }).click();
  await expect.poll(() => cardOf(page, ids.at(-1)).evaluate((card) => card === document.activeElement)).toBe(true);

  await button(page, /^Legend$/).click();
  await button(page, 'Lanes').click();
  await page.reload();
  await expect.poll(textOf(page.getByRole('region', { name: 'Legend' }))).toMatch(/^Blocked[\s\S]*Stuck/);
  await page.locator('.lane', { hasText: 'Fix refunds' }).waitFor();
  await button(page, /^Legend$/).click();
  await button(page, 'Lanes').click();

  await clickInRoom(page, 'Tests failed');
  await expect.poll(textOf(page.locator('.conversation .found'))).toContain('npm test');
});

test('on a phone no button covers the room, and a parcel opens its changes, or else its message', async () => {
  const { page, post, url } = await dashboardWith(
    '/',
    [
      prompt('a', 'Fix refunds'),
      event('a', 'message', { text: 'Should I round up?' }),
      event('a', 'turn.end', { status: 'ok' }),
    ],
    { viewport: { width: 390, height: 844 } },
  );
  await page.locator('.label', { hasText: 'asked you' }).waitFor();
  const [room, buttons] = await Promise.all(
    ['.surface', '.room-buttons'].map((part) => page.locator(part).boundingBox()),
  );
  expect(buttons.y).toBeGreaterThan(room.y + room.height - 1);
  await clickInRoom(page, 'Has a question for you');
  await expect.poll(textOf(page.locator('.conversation'))).toContain('Should I round up?');
  expect(page.url()).not.toContain('tab=changes');

  const edit = { tool: { name: 'Edit', kind: 'edit', paths: ['a.ts'], diff: '@@\n+x\n' } };
  for (const [work, name] of [
    [bash('ls'), 'Conversation'],
    [edit, 'Changes'],
  ]) {
    await post(prompt('a', 'Go on'), event('a', 'tool.end', work), event('a', 'turn.end', { text: 'Done.' }));
    await page.goto(url);
    await clickInRoom(page, 'Finished, and ready for your review');
    await page.getByRole('tab', { name, selected: true }).waitFor();
  }
});
