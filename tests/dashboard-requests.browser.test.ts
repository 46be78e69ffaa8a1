import { expect, test } from 'vitest';
import { ALLOW_CHORD, button, cardOf, opened, openPage, textOf, watchTexts } from './support/dashboard.ts';
import { newMachine } from './support/echoctl.ts';
import { ask, bash, dashboardWith, event, prompt } from './support/engines.ts';

const FORM = {
  type: 'form',
  questions: [
    { id: 'db', question: 'Which database?', choices: ['SQLite', 'Postgres'] },
    { id: 'checks', question: 'Which checks?', choices: ['Lint', 'Test'], multiple: true },
  ],
};

test('each kind of request is answered from its card, oldest first', async () => {
  const { page, ids, outcomeOf, post, client } = await dashboardWith('/', [
    ask('a', {}, bash('make')),
    ask(
      'a',
      {},
      { tool: { name: 'Edit', kind: 'edit', paths: ['/p/a.ts'], diff: '--- a\n+++ a\n@@ -1 +1 @@\n-old\n+new\n' } },
    ),
    ask('a', { type: 'question', question: 'Which day?' }),
    ask('a', {
      type: 'choice',
      question: 'Which way?',
      choices: ['left', { id: 'r', label: 'Right', description: 'Shorter' }],
    }),
    ask('a', FORM),
    ask('a', { question: 'Go ahead?' }, { text: '1. Add a column', tool: { name: 'ExitPlanMode', kind: 'plan' } }),
  ]);
  const [command, edit, question, choice, form, plan] = ids.map((id) => cardOf(page, id));
  await expect
    .poll(() => page.locator('.needs-you').textContent())
    .toMatch(/make[\s\S]*-old\n?\+new[\s\S]*Which day[\s\S]*Shorter[\s\S]*Which checks[\s\S]*Add a column/);
  await expect.poll(() => page.title()).toBe('(6) echo');

  // Only one card is open, and each answer opens the next.
  await button(command, 'Allow').click();
  await edit.getByLabel('Reason').fill('Keep it');
  await edit.getByLabel('Reason').press('Enter');
  await question.getByLabel('Your answer').fill('Tuesday');
  await button(question, 'Send').click();
  await button(choice, 'Right').click();
  await form.getByLabel('Something else').first().fill('DuckDB');
  expect(await button(form, 'Send').isDisabled()).toBe(true);
  for (const check of ['Lint', 'Test']) await form.getByLabel(check).check();
  await button(form, 'Send').click();
  await button(plan, 'Answer in terminal').click();

  await expect
    .poll(() => Promise.all(ids.map(outcomeOf)))
    .toMatchObject([
      { permission: true },
      { permission: false, reason: 'Keep it' },
      { response: 'Tuesday' },
      { choice: 'r' },
      { answers: { db: ['DuckDB'], checks: ['Lint', 'Test'] } },
      { cancel_reason: 'withdrawn' },
    ]);
  await expect.poll(() => page.title()).toBe('echo');

  // A settled card names what was chosen. A mouse on the next card keeps it in its place.
  const choices = [{ id: 'acceptEdits', label: 'Accept edits' }];
  const [second, next] = await post(
    ask('a', { question: 'Go ahead?', choices }, { text: '1. Drop it', tool: { name: 'ExitPlanMode', kind: 'plan' } }),
    ask('a', {}, bash('make')),
  );
  await opened(cardOf(page, second));
  await cardOf(page, next).hover();
  await client.respond(second, { permission: true, choice: 'acceptEdits' });
  await expect.poll(textOf(cardOf(page, second))).toContain('Allowed: Accept edits');
});

test('Allow waits for the whole of a long command, and nothing in it is hidden', async () => {
  const command = `echo ${'a '.repeat(50_000)}\u202E; rm -rf build`;
  const release = {};
  const prepare = (page) => page.route('**/events/1', (route) => Object.assign(release, { route }));
  const { page } = await dashboardWith('/', [ask('a', {}, bash(command))], { prepare });
  const card = cardOf(page, 1);
  await expect.poll(() => button(card, 'Deny').isEnabled()).toBe(true);
  expect(await button(card, 'Allow').isEnabled()).toBe(false);
  await expect.poll(() => release.route !== undefined).toBe(true);
  await release.route.continue();
  await expect.poll(() => button(card, 'Allow').isEnabled()).toBe(true);
  expect(await card.locator('pre').textContent()).toBe(command.replace('\u202E', '⟨U+202E⟩'));
});

test('a card that expires says so, and moves no other from under the pointer', async () => {
  const { page, ids, post, client } = await dashboardWith('/', [
    ask('a', {}, bash('first')),
    ask('a', {}, bash('second')),
  ]);
  const allow = button(cardOf(page, ids[1]), 'Allow');
  await allow.hover();
  const place = await allow.boundingBox();
  await client.cancel(ids[0]);
  const cards = await watchTexts(page, '.request');
  const [brief] = await post(ask('a', { timeout: 1.5 }, bash('third')));
  await expect.poll(cards).toContain('Expired');
  await cardOf(page, brief).waitFor({ state: 'detached' });
  expect(await allow.boundingBox()).toEqual(place);

  // A mouse that is left on the card that it has answered holds nothing up.
  await post(ask('a', {}, bash('fourth')));
  await allow.click();
  await expect.poll(textOf(page.locator('.request pre'))).toBe('fourth');
});

test('in a long, scrolled list nothing slides under the pointer, and the chord shows the end of a command first', async () => {
  const long = `echo start${'\n'.repeat(70)}${'true\n'.repeat(70)}rm -rf data`;
  const { page, ids, client, post } = await dashboardWith(
    '/?view=board',
    [long, 'two', 'three', 'four'].map((command) => ask('a', {}, bash(command))),
  );
  await expect.poll(() => button(cardOf(page, ids[0]), 'Allow').isEnabled()).toBe(true);
  expect(await cardOf(page, ids[0]).innerText()).toMatch(/141 lines\.\s+echo start\n⟨69 blank lines⟩/);
  for (const key of ['n', ALLOW_CHORD]) await page.keyboard.press(key);
  await page.getByText('This is the end of the request').waitFor();
  expect(await client.requests()).toHaveLength(4);
  await page.keyboard.press(ALLOW_CHORD);
  await expect.poll(client.requests).toHaveLength(3);

  await button(cardOf(page, ids[3]), 'Allow').click();
  await button(cardOf(page, ids[2]), 'Allow').hover();
  const place = await cardOf(page, ids[2]).boundingBox();
  // By the time this one has expired, the answered card would have been put away.
  const cards = await watchTexts(page, '.request');
  await post(ask('a', { timeout: 4 }));
  await expect.poll(cards).toContain('Expired');
  expect(await cardOf(page, ids[2]).boundingBox()).toEqual(place);
});

test('a denied call that ran all the same is reported, and Away reaches the server', async () => {
  const { page, ids, post, client } = await dashboardWith('/', [ask('a', {}, bash('make'))]);
  await client.respond(ids[0], { permission: false });
  await post(event('a', 'tool.end', bash('make', { status: 'ok' })));
  await expect.poll(textOf(page.locator('.needs-you'))).toContain('You denied a call, but it ran');

  const away = page.getByRole('switch', { name: 'Away' });
  await away.click();
  await expect.poll(client.isAway).toBe(true);
  await client.setAway(false);
  await expect.poll(() => away.isChecked()).toBe(false);
});

test('after a restart nothing is missed or doubled, and each request chimes once', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      localStorage.setItem('echo', '{"sound":true}');
      window.tones = 0;
      OscillatorNode.prototype.start = () => window.tones++;
      OscillatorNode.prototype.stop = () => {};
    });
  const machine = await dashboardWith('/?view=events&type=message', [], { prepare });
  const { page, post } = machine;
  const say = (from, count) =>
    Array.from({ length: count }, (_, n) => event('a', 'message', { text: `number ${from + n}` }));
  await post(...say(1, 5), ask('a', {}, bash('before')));
  await expect.poll(textOf(page.locator('.count'))).toBe('5 events');

  await machine.server.stop();
  await page.getByText('The connection to echo is lost').waitFor();
  // While the page cannot reach it, the same database takes 400 events on another port.
  const offstage = await newMachine({ ECHO_HOME: `${machine.home}/.echo` });
  const elsewhere = await offstage.serve();
  await offstage.client.sendBatch([...say(6, 400), ask('a', {}, bash('meanwhile'))]);
  await elsewhere.stop();
  await machine.serve();

  await expect.poll(textOf(page.locator('.count'))).toBe('405 events');
  await expect.poll(textOf(page.locator('.request pre'))).toBe('before\nmeanwhile');
  await page.getByText('number 405').last().waitFor();
  expect(await page.evaluate(() => window.tones / 2)).toBe(2);
});

test('a server with a token asks for it once', async () => {
  const machine = await newMachine({ ECHO_TOKEN: 'secret' });
  await machine.serve();
  await machine.client.send(prompt('a', 'Fix refunds'));
  const page = await openPage(`${machine.url}/?view=board`);
  for (const token of ['wrong', 'secret']) {
    await page.getByLabel('token').fill(token);
    await button(page, 'Unlock').click();
    if (token === 'wrong') await page.getByText('That token is wrong').waitFor();
  }
  await page.locator('.board').getByText('Fix refunds').waitFor();
  await page.reload();
  await page.locator('.board').getByText('Fix refunds').waitFor();
  // The page keeps at most a record of the visit, and no script can read the cookie.
  const { 'echo-visit': visit = '', ...kept } = await page.evaluate(() => ({
    cookie: document.cookie,
    ...localStorage,
  }));
  expect([kept, visit.includes('secret')]).toEqual([{ cookie: '' }, false]);
});

test('the heading leads to a card that is out of view and will soon move to its terminal', async () => {
  const { page, client } = await dashboardWith(
    '/',
    ['a', 'b', 'c', 'd'].map((name) => ask(name, {}, bash('make'))),
  );
  const top = await cardOf(page, 1).boundingBox();
  const { id } = await client.send(ask('e', { hand_back_after: 600 }, bash('make test')));
  const lead = button(page, 'A request leaves in');
  await lead.waitFor();
  expect(await cardOf(page, 1).boundingBox()).toEqual(top);
  await lead.click();
  await lead.waitFor({ state: 'detached' });
  expect(await cardOf(page, id).evaluate((card) => card === document.activeElement)).toBe(true);
});

test.each([-600_000, 600_000])(
  "with a clock that is off by %i ms, a card shows the server's age and deadline",
  async (error) => {
    const prepare = (page) => page.clock.setSystemTime(Date.now() + error);
    const { page, post } = await dashboardWith('/?view=board', [prompt('a', 'Build it')], { prepare });
    const [id] = await post(ask('a', { timeout: 50 }, bash('make')));
    await expect.poll(textOf(cardOf(page, id).locator('header'))).toMatch(/waiting [1-9]\d? s.*[1-4]\d s left/s);
  },
);

test('when Away ends, the countdown starts again as it does on the server', async () => {
  const { page, client, post } = await dashboardWith('/?view=board', [prompt('a', 'Build it')]);
  await client.setAway(true);
  const [id] = await post(ask('a', { hand_back_after: 4 }, bash('make')));
  const heading = textOf(cardOf(page, id).locator('header'));
  await expect.poll(heading).toMatch(/waiting ([5-9]|\d\d) s/);
  const headings = await watchTexts(page, '.request header');
  await client.setAway(false);
  await expect.poll(headings).toMatch(/to its terminal in [1-4] s/);
});

test('an answer that its agent never fetched is marked on the card, in a notice, the conversation and Insights', async () => {
  const { page, post, url } = await dashboardWith('/?session=a', [prompt('a', 'Ship it')]);
  const [id] = await post(ask('a', {}, bash('make deploy')), ask('a', {}, bash('make clean')));
  await button(cardOf(page, id), 'Deny').click();
  // A mouse on the next card keeps the settled one in its place.
  await cardOf(page, id + 1).hover();
  await expect.poll(textOf(cardOf(page, id))).toContain('Denied');
  // The asker gives up, and has not fetched its answer.
  await fetch(`${url}/events/${id}/cancel?session_id=a`, { method: 'POST' });

  await expect.poll(textOf(cardOf(page, id))).toContain('Denied, but the agent never got the answer');
  const notice = page.locator('.card.trouble');
  await expect.poll(textOf(notice)).toMatch(/never reached the agent.*make deploy.*The answer was: (Allow|Deny)/s);
  await expect.poll(textOf(page.locator('.conversation'))).toMatch(/make deploy\s+answer not delivered/);
  await page.goto(`${url}/?view=insights&request=${id}`);
  await page.getByText('This request is over: denied, but the agent never got the answer').waitFor();
  await page.getByText('1 answer never reached its agent').waitFor();
  await button(notice, 'Got it').click();
  await notice.waitFor({ state: 'detached' });
});
