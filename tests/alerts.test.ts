import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startReceiver } from '@echo/envelope/testing';
import { expect, test } from 'vitest';
import { edit, fail, finish, run, thrice } from '../apps/server/src/testing/calls.ts';
import { button, cardOf, textOf } from './support/dashboard.ts';
import { newMachine, ROOT } from './support/echoctl.ts';
import { ask, bash, dashboardWith, event, prompt } from './support/engines.ts';

/** Counts chimes and desktop notifications, in a page that has opted in to both and is not looked at. */
function listen() {
  Object.assign(window, { tones: 0, shown: [] });
  document.hasFocus = () => false;
  OscillatorNode.prototype.start = () => window.tones++;
  OscillatorNode.prototype.stop = () => {};
  window.Notification = class {
    static permission = 'granted';
    static requestPermission = async () => 'granted';
    constructor(_, { body }) {
      window.shown.push(body);
    }
    close() {}
  };
}

test('alerts appear in the list, the board and the inspector, are announced once, and clear', async () => {
  const { page, post, list } = await dashboardWith(
    '/?view=board&session=s1',
    [prompt('s1', 'Fix the tax'), prompt('s2', 'Add coupons')],
    { prepare: (page) => page.addInitScript(listen) },
  );
  await button(page, 'Settings').click();
  await page.getByLabel('Chime').check();
  await page.getByLabel('Notify me').click();
  await page.keyboard.press('Escape');
  const heard = () => page.evaluate(() => [window.tones / 2, window.shown.length]);
  const inspector = textOf(page.getByRole('list', { name: 'Alerts' }));

  await post(...thrice(() => fail('npm test <b>')));
  await expect.poll(textOf(list)).toContain('stuck on npm test <b>');
  await expect.poll(textOf(page.locator('.board'))).toMatch(/In trouble · 1.*stuck on npm test/is);
  await expect.poll(inspector).toContain('has failed three times');
  await expect.poll(heard).toEqual([2, 1]);
  await post(...run('npm test <b>'));
  await expect.poll(inspector).toBe('');

  await post(...edit('/p/tax.ts'), ...edit('/p/tax.ts', { session_id: 's2' }));
  await expect.poll(textOf(list.locator('.alert-line'))).toBe('collision on tax.ts\ncollision on tax.ts');
  await expect.poll(heard).toEqual([3, 2]);
  await button(page.getByRole('list', { name: 'Alerts' }), 'Add coupons').click();
  await expect.poll(inspector).toContain('The other is Fix the tax');

  await post(event('s2', 'session.end'), ...fail('npm run build'), finish());
  await expect.poll(textOf(list.locator('.alert-line'))).toBe('left the build failing');
  await page.reload();
  await expect.poll(textOf(list.locator('.alert-line'))).toBe('left the build failing');
  expect(await heard()).toEqual([0, 0]);
  await post(prompt('s1', 'Mend the build'));
  await expect.poll(textOf(page.locator('.board'))).not.toMatch(/trouble|failing/i);
});

test("a notification's link brings its card into view, or says what became of it", async () => {
  const asks = Array.from({ length: 8 }, (_, n) => ask('a', {}, bash(`make ${n}`)));
  const { page, url, ids, client } = await dashboardWith('/?view=board&request=7', asks, {
    viewport: { width: 390, height: 700 },
  });
  const isShown = (card) => {
    const { top, bottom } = card.getBoundingClientRect();
    return card === document.activeElement && top >= -1 && bottom <= innerHeight + 1;
  };
  await expect.poll(() => cardOf(page, ids[6]).evaluate(isShown)).toBe(true);

  await client.respond(ids[6], { permission: false });
  await page.goto(`${url}/?view=board&request=7`);
  const notice = page.getByRole('article', { name: 'The request in the link' });
  await expect.poll(textOf(notice)).toMatch(/over: denied.*make 6/s);
  await expect.poll(() => notice.evaluate(isShown)).toBe(true);
  await page.goto(`${url}/?view=board&request=999`);
  await expect.poll(textOf(notice)).toContain('not here');
  await button(notice, 'Got it').click();
  await expect.poll(() => page.url()).not.toContain('request');
});

test('the demo shows all four alerts, and sends no notification', async () => {
  const posts = [];
  const receiver = await startReceiver((_, response, body) => posts.push(body) && response.end());
  const machine = await newMachine({ ECHO_NOTIFY_URL: receiver.url, ECHO_NOTIFY_AFTER: '0' });
  const server = await machine.serve('--demo');
  const kinds = async () =>
    (await machine.client.sessions()).sessions.flatMap(({ alerts }) => alerts.map(({ kind }) => kind));
  await expect
    .poll(async () => [...new Set(await kinds())].sort())
    .toEqual(['budget', 'collision', 'stuck', 'unverified']);
  await expect.poll(async () => (await machine.client.requests()).length).toBeGreaterThan(0);
  expect([(await server.stop()).stderr, posts]).toEqual(['', []]);
});

test("Claude Code's own report of a failing command, three times over, makes it stuck", async () => {
  const machine = await newMachine();
  await machine.serve();
  const capture = readFileSync(join(ROOT, 'apps/adapter-claude-code/captures/print-tool-failure.jsonl'), 'utf8');
  const payloads = capture.trim().split('\n').map(JSON.parse);
  const failure = payloads.find((one) => one.hook_event_name === 'PostToolUseFailure' && one.tool_name === 'Bash');
  const start = payloads.find((one) => one.tool_use_id === failure.tool_use_id);
  for (const payload of thrice((n) => [start, failure].map((one) => ({ ...one, tool_use_id: `try-${n}` })))) {
    await machine.spawnEchoctl(['hook', 'claude-code'], { input: JSON.stringify(payload) }).done;
  }
  await expect
    .poll(async () => (await machine.client.session(failure.session_id)).alerts)
    .toMatchObject([{ kind: 'stuck' }]);
});
