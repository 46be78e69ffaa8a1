import { startReceiver } from '@echo/envelope/testing';
import { expect, test } from 'vitest';
import { button, openDashboard, openPage, seriousFindings, textOf } from './support/dashboard.ts';
import { newMachine } from './support/echoctl.ts';
import { event, prompt } from './support/engines.ts';
import { serveLan } from './support/lan.ts';
import { MIDDAY_ZONE } from './support/midday.ts';
import { messageBoxOn } from './support/steer-in-browser.ts';
import { makeKey, startSteeredAgent } from './support/steered-agent.ts';

const NETWORK = { browserArgs: ['--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'] };
const PHONE = { ...NETWORK, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const ANSWER = `${'I checked another refund, and it was a cent off.\n\n'.repeat(40)}Shall I **migrate** the stored refunds?`;

/** The notes and the error that belong to a field. */
const notesOf = (field) => () =>
  field.evaluate((input) => document.getElementById(input.getAttribute('aria-describedby'))?.textContent ?? '');

test('notifications are set up and tested in Settings, and a phone replies from the link', async () => {
  const [messages, statuses] = [[], [404]];
  const receiver = await startReceiver((_, response, body) => {
    messages.push(JSON.parse(body));
    response.writeHead(statuses.shift() ?? 200).end();
  });
  const machine = await newMachine();
  machine.env.ECHO_PUBLIC_URL = `http://laptop.test:${machine.port}`;
  const key = makeKey(machine);
  const { link, owner } = await serveLan(machine);
  const agent = await startSteeredAgent(owner, 'a', { key });
  const desk = await openDashboard(link('local'), NETWORK);
  await button(desk, 'Settings').click();

  const address = desk.getByLabel('Address to send to');
  await address.fill('ntfy.sh/topic');
  await address.press('Enter');
  await expect.poll(notesOf(address)).toBe('Enter a whole address that starts with https:// or http://.');
  await address.fill(`${receiver.url}/s3cret`);
  await address.press('Enter');
  await button(desk, 'Send a test').click();
  await desk.getByText(/Not delivered.*404/).waitFor();
  await button(desk, 'Send a test').click();
  await desk.getByText('accepted the test').waitFor();
  expect(await desk.content()).not.toContain('s3cret');
  await desk.getByLabel("Include the end of the agent's answer").check();
  await desk.getByLabel('Wait before sending').fill('0');
  await desk.keyboard.press('Enter');
  await desk.getByText('Saved', { exact: true }).waitFor();

  const phone = await openPage(link('pair'), PHONE);
  await button(phone, 'Pair').tap();
  await button(phone, 'Settings').tap();
  await phone.getByText('To change these, open Settings on the machine that runs echo').waitFor();
  expect([await button(phone, 'Replace address').count(), await phone.getByLabel('Format').isDisabled()]).toEqual([
    0,
    true,
  ]);
  expect(await phone.locator('.settings').evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);

  await owner.sendBatch([prompt('a', 'Fix refunds'), event('a', 'turn.end', { status: 'ok', text: ANSWER })]);
  await expect.poll(() => messages.at(-1).text).toMatch(/Shall I migrate the stored refunds\?$/);
  await phone.goto(messages.at(-1).url);
  const { field, box } = messageBoxOn(phone);
  const isInView = (element) => {
    const { left, top, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 5, top + height / 2));
  };
  const question = phone.getByRole('region', { name: 'Conversation' }).getByText('Shall I migrate');
  await expect.poll(() => field.evaluate((input) => input === document.activeElement)).toBe(true);
  await expect
    .poll(async () => [await question.evaluate(isInView), await field.evaluate(isInView)])
    .toEqual([true, true]);
  await phone.keyboard.type('Yes, with a dry run');
  await button(box, 'Send').tap();
  await expect.poll(() => agent.received.at(-1)?.text).toBe('Yes, with a dry run');
});

test('a price and a budget reach another open page at once, and what the environment sets is fixed', async () => {
  const machine = await newMachine({ ECHO_BUDGET_DAY_USD: '50', TZ: MIDDAY_ZONE });
  await machine.serve();
  const usage = { model: 'house-model', usage: { message_id: 'm', input_tokens: 1e6 } };
  await machine.client.sendBatch([prompt('a', 'Fix refunds'), event('a', 'usage', usage)]);
  const other = await openDashboard(`${machine.url}/?view=insights`);
  const page = await openDashboard(machine.url);
  await button(page, 'Settings').click();
  const day = page.getByLabel('For each day');
  await expect.poll(async () => [await day.inputValue(), await day.isDisabled()]).toEqual(['50', true]);
  expect(await notesOf(day)()).toContain('Set by ECHO_BUDGET_DAY_USD');

  await page.getByText('Budgets cannot see what was spent today on house-model.').waitFor();
  await button(page, 'Set a price for house-model').click();
  await page.getByLabel('Input').fill('3.21');
  await button(page, 'Save price').click();
  await expect.poll(notesOf(page.getByLabel('Output'))).toBe('Enter an amount, such as 3 or 0.25.');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await seriousFindings(page)).toEqual([]);
  }
  await page.getByLabel('Output').fill('15');
  await button(page, 'Save price').click();
  const insights = textOf(other.getByRole('region', { name: 'Insights view' }));
  await expect.poll(insights).toContain('$3.21');

  const budget = page.getByLabel('For each session');
  await budget.fill('2,50');
  await budget.press('Enter');
  await expect.poll(notesOf(budget)).toContain('Enter an amount above zero');
  await budget.fill('2.50');
  // Closing Settings must not lose what was typed.
  await page.keyboard.press('Escape');
  const list = textOf(other.getByRole('navigation', { name: 'Sessions' }));
  await expect.poll(list).toContain('over its $2.50 budget');

  await button(page, 'Settings').click();
  await button(page, 'Remove house-model').click();
  await expect.poll(list).not.toContain('budget');
  await expect.poll(insights).not.toContain('$3.21');
});

test("an unpriced model is priced beside its total, a day's alert outlasts its session, and limits say when they reset", async () => {
  const models = [{ id: 'new', match: { equals: 'claude-new' }, prices: { input_mtok: 2, output_mtok: 10 } }];
  const list = JSON.stringify([{ id: 'anthropic', name: 'Anthropic', api_pattern: '', models }]);
  const publisher = await startReceiver((_, response) => response.end(list));
  const machine = await newMachine({ ECHO_BUDGET_DAY_USD: '4', ECHO_PRICES_URL: publisher.url, TZ: MIDDAY_ZONE });
  await machine.serve();
  const used = (model, tier) => event('a', 'usage', { model, usage: { input_tokens: 1e6, tier } });
  const limits = [
    { window_minutes: 300, used_percent: 93, resets_at: Date.now() + 2.5 * 3_600_000 },
    { window_minutes: 10_080, used_percent: 41, resets_at: Date.now() + 80 * 3_600_000 },
  ];
  await machine.client.sendBatch([
    prompt('a', 'Fix refunds'),
    used('claude-opus-4-6', 'fast'),
    used('claude-new'),
    { ...prompt('b', 'Add VAT'), limits },
  ]);
  const page = await openDashboard(`${machine.url}/?session=a`, { viewport: { width: 1280, height: 800 } });
  const queue = textOf(page.locator('#needs-you'));
  await expect.poll(queue).toMatch(/Running low.*5-hour limit/is);
  await page.locator('.top-bar button.limit').click();
  await expect
    .poll(textOf(page.getByRole('dialog')))
    .toMatch(/5-hour limit.*93%.*Resets in 2 h \d+ min.*weekly limit.*41%/is);
  await page.setViewportSize({ width: 800, height: 800 });
  expect(await page.getByRole('dialog').isVisible()).toBe(true);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.keyboard.press('Escape');

  // Until its first turn ends, the agent may still report the cost itself.
  expect(await page.getByText('No price for').count()).toBe(0);
  await machine.client.send(event('a', 'turn.end'));
  await page.locator('.session-facts').getByText('No price for claude-opus-4-6 (fast) and 1 more').click();
  await page.locator('.price-input input:focus').fill('3');
  await page.getByLabel('Output').fill('15');
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, 'Save price').click();
  await expect.poll(() => page.getByLabel('Model', { exact: true }).inputValue()).toBe('claude-new');
  await button(page, 'Refresh prices').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expect.poll(textOf(page.locator('.top-bar .usage'))).toMatch(/Today \$5\.00$/);
  expect((await machine.echoctl('prices', '--refresh')).stdout).toContain('now have a price: claude-new.');

  await expect.poll(queue).toMatch(/day over \$4 budget|daily budget of \$4/);
  await machine.client.send(event('a', 'session.end'));
  await page.goto(machine.url);
  await expect.poll(queue).toContain('daily budget of $4');
  await button(page.locator('[data-card][data-session=a]'), 'Dismiss').click();
  await expect.poll(queue).not.toContain('budget');
});
