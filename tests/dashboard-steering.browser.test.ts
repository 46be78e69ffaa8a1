import { expect, test } from 'vitest';
import {
  ALLOW_CHORD,
  button,
  cardOf,
  openDashboard,
  seriousFindings,
  textOf,
  watchTexts,
} from './support/dashboard.ts';
import { newMachine } from './support/echoctl.ts';
import { ask, bash, event, prompt } from './support/engines.ts';
import { messageBoxOn, steerInBrowser } from './support/steer-in-browser.ts';
import { makeKey, startSteeredAgent } from './support/steered-agent.ts';

/** An id that must be encoded in a path. */
const ID = 'shop/a b?c#d';
const COMMANDS = /\/sessions\/[^/]+\/commands$/;

async function steeredSession(options) {
  const machine = await newMachine();
  await machine.serve();
  const agent = await startSteeredAgent(machine.client, ID, { key: makeKey(machine), ...options });
  const texts = () => agent.received.map(({ kind, text }) => [kind, text].join(' ').trim());
  return { ...machine, ...agent, ...(await steerInBrowser(machine, ID)), texts };
}

test('a prompt, a note, a queued prompt and a stop each show what became of them', async () => {
  const { page, box, field, rows, send, stop, received, texts, endTurn, url, client } = await steeredSession();
  const conversation = page.getByRole('region', { name: 'Conversation' });
  await field.waitFor();
  expect([await button(box, 'Stop').count(), new URL(page.url()).hash]).toEqual([0, '']);

  const listed = await watchTexts(page, '.command-list li');
  await send('Yes, <b>migrate</b> them');
  await expect.poll(listed).toMatch(/Prompt Yes, <b>migrate<\/b> them\s*Delivered/);
  await send('Do a dry run first');
  await conversation.getByText('Note from echo · Delivered').waitFor();

  const queue = async (text) => {
    await field.fill(text);
    await button(box, 'Queue prompt').click();
    await rows.filter({ hasText: text }).getByText('Waiting for this turn to end').waitFor();
  };
  await queue('Never mind');
  await queue('Then write the changelog');
  await button(rows.filter({ hasText: 'Never mind' }), 'Cancel').click();
  await rows.getByText('Cancelled').waitFor();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await seriousFindings(page)).toEqual([]);
  }
  await button(box, 'Remove from this list').click();
  await endTurn();
  await conversation.getByText('Then write the changelog').waitFor();
  // A stop names the turn that the page knows of, and the header shows when that is the new one.
  await expect.poll(() => client.session(ID)).toMatchObject({ turn_id: 't3' });
  await client.send(event(ID, 'tool.start', bash('make changelog')));
  await expect.poll(textOf(page.locator('.session-state'))).toContain('make changelog');

  await queue('And deploy');
  await stop();
  await conversation.getByText('Stop from echo · Delivered').waitFor();
  await rows.getByText('Cancelled. A stop came after it.').waitFor();
  await button(box, 'Stop').waitFor({ state: 'detached' });
  expect(texts()).toEqual([
    'prompt Yes, <b>migrate</b> them',
    'note Do a dry run first',
    'prompt Then write the changelog',
    'stop',
  ]);
  expect(received.at(-1).turn_id).toBe('t3');
  expect(await conversation.getByText('Then write the changelog').count()).toBe(1);
  await rows.getByText('Delivered').waitFor({ state: 'detached' });

  await page.goto(`${url}/?view=events`);
  await page.getByText(/stop \d+ delivered/).waitFor();
  await page.getByLabel('Search events').fill('changelog');
  await page.locator('a.hit').getByText('sent from echo').first().click();
  await conversation.getByText('Prompt from echo').waitFor();
  await box.waitFor();
  // A replay has no box.
  await page.keyboard.press('[');
  await page.locator('.replay-badge').waitFor();
  expect(await box.count()).toBe(0);
});

test('no text is lost or doubled, and a late stop leaves the next turn alone', async () => {
  const { page, box, field, rows, send, texts, startTurn, endTurn, client } = await steeredSession();
  await startSteeredAgent(client, 'other', { title: 'Another task' });
  const select = (name) => page.getByRole('navigation', { name: 'Sessions' }).getByText(name).click();
  await field.fill('Half a\nthought');
  await select('Another task');
  await expect.poll(() => field.inputValue()).toBe('');
  await select('Fix the refund rounding');
  await page.waitForURL(/session=shop/);
  await page.reload();
  expect(await field.inputValue()).toBe('Half a\nthought');

  // The server hides the password in its own copy.
  const refused = 'refuse DB_PASSWORD=made1up2secret3';
  await send(refused);
  await rows.getByText('Refused. A dialog is open in its <b>terminal</b>.').waitFor();
  await page.getByText('Prompt from echo · Refused').waitFor();
  expect(await page.getByText('A dialog is open').count()).toBe(1);
  await page.reload();
  await button(rows, 'Use again').click();
  expect([await field.inputValue(), await rows.count()]).toEqual([refused, 0]);
  await page.getByText('Prompt from echo · Refused. A dialog is open').waitFor();

  // The server gets the command, and its reply is lost.
  await page.route(COMMANDS, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await field.fill('Only once');
  await field.press('Enter');
  await box.getByRole('alert').getByText('Cannot reach echo').waitFor();
  await page.reload();
  await button(box, 'Stop').waitFor();
  expect(await field.inputValue()).toBe('Only once');
  await field.press('Enter');
  await expect.poll(() => field.inputValue()).toBe('');

  async function afterTheTurn(route) {
    await endTurn();
    await startTurn('Typed in the terminal');
    await route.continue();
  }
  await page.route(COMMANDS, afterTheTurn, { times: 1 });
  await button(box, 'Stop').click();
  await rows.getByText('Refused. The turn had already ended.').waitFor();
  await page.getByText('Stop from echo · Refused').waitFor();
  expect(await page.getByText('The turn had already ended').count()).toBe(1);
  expect(texts()).toEqual(['prompt Only once']);
});

test('keys in the box are text: they run no shortcut and allow no request, and an input method keeps its Enter', async () => {
  const { page, field, client, texts, startTurn } = await steeredSession();
  await startTurn('Push it');
  const { id } = await client.send(ask(ID, {}, bash('git push')));
  await cardOf(page, id).waitFor();
  await button(page, 'Stop').waitFor();
  const address = page.url();

  await field.click();
  await page.keyboard.press('Enter');
  await page.keyboard.type('njkp1/?');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.press(ALLOW_CHORD);
  const inputMethod = await page.context().newCDPSession(page);
  await inputMethod.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
  await inputMethod.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await inputMethod.send('Input.insertText', { text: '日本' });
  await field.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await page.keyboard.type('!');
  await page.keyboard.press('Enter');
  await expect.poll(texts).toEqual(['note njkp1/?\n日本!']);
  expect([page.url(), (await client.requests()).length]).toEqual([address, 1]);

  await expect.poll(() => field.inputValue()).toBe('');
  await page.keyboard.type('Later');
  await page.keyboard.press('Alt+Enter');
  await expect.poll(async () => (await client.session(ID)).commands.at(-1)).toMatchObject({ kind: 'prompt' });

  // Ctrl+K acts on the open session, from any of its tabs.
  async function choose(text) {
    await page.keyboard.press('Control+k');
    await page.keyboard.type(`${text}\n`);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  for (const action of ['reply', 'reply', 'review', 'reply', 'review']) {
    await choose(action);
    await (action === 'reply'
      ? field.and(page.locator(':focus'))
      : page.getByRole('tab', { name: 'Changes', selected: true })
    ).waitFor();
  }
  await choose('stop');
  await page.getByText('Stop from echo · Delivered').waitFor();
});

test('a session that cannot be steered says why, and a terminal is shown or described', async () => {
  const machine = await newMachine();
  const { client, url } = machine;
  await machine.serve();
  const place = { host: 'laptop', cwd: '/work/shop' };
  const waitsInTerminal = (id) => client.send(event(id, 'notification', { waiting: true, text: 'Allow Bash?' }));
  await client.send(prompt('off', 'Off', { agent_kind: 'codex', terminal: { program: 'iTerm.app' }, ...place }));
  const page = await openDashboard(`${url}/?session=off`, { reducedMotion: 'reduce' });
  const { box, field } = messageBoxOn(page);
  const select = (title) => page.getByRole('navigation', { name: 'Sessions' }).getByText(title).click();
  await box.getByText('echoctl connect codex --steer').waitFor();
  expect([await field.count(), await button(box, 'Copy').count()]).toEqual([0, 1]);
  await button(page, 'Where it runs').click();
  await expect.poll(textOf(page.locator('.whereabouts'))).toMatch(/laptop[\s\S]*\/work\/shop[\s\S]*iTerm\.app/);
  await page.getByRole('tab', { name: 'Conversation' }).click();
  await waitsInTerminal('off');
  await page.getByText('Answer in its terminal on laptop in /work/shop, in iTerm.app').waitFor();
  expect([await button(page, 'Go to terminal').count(), await seriousFindings(page)]).toEqual([0, []]);

  // Only its hooks reach this one. Its turn ends while a note is being typed.
  await client.send(prompt('gemini', 'Through hooks', { agent_kind: 'gemini-cli' }));
  await fetch(`${url}/internal/sessions/gemini/commands/at-hook`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ abilities: ['note', 'stop'], takes: [] }),
  });
  await select('Through hooks');
  await box.getByText('Stop acts at the next tool call').waitFor();
  await messageBoxOn(page).send('Skip the docs');
  await box.getByText('Waiting for the next tool call').waitFor();
  await client.send(event('gemini', 'turn.end'));
  await box.getByText('Gemini CLI cannot be woken from echo').waitFor();
  await page.keyboard.type('just this');
  expect([await field.inputValue(), await button(box, /^Send$/).isDisabled()]).toEqual(['just this', true]);

  const agent = await startSteeredAgent(client, 'pane', { abilities: ['focus'], terminal: { pane: '%3' } });
  await waitsInTerminal('pane');
  const card = page.locator('#needs-you [data-session=pane]');
  await button(card, 'Go to terminal').click();
  await card.getByText('tmux now shows its pane.').waitFor();
  await select('Fix the refund rounding');
  await button(page.locator('.session-header'), 'Go to terminal').click();
  await expect.poll(() => agent.received).toMatchObject([{ kind: 'focus' }, { kind: 'focus' }]);
});

test("the demo's agents stop with their sub-agents and requests, reply, and take up a note", async () => {
  const machine = await newMachine({ ECHO_DEMO_SLOWDOWN: '50' });
  const { client, url } = machine;
  const server = await machine.serve('--demo');
  const find = async (title) => (await client.sessions()).sessions.find((session) => session.title === title);
  await expect.poll(async () => (await find('Migrate prices to cents'))?.subagents).toHaveLength(2);
  const { session_id } = await find('Migrate prices to cents');
  const page = await openDashboard(`${url}/?view=session&session=${session_id}`, { reducedMotion: 'reduce' });
  const { send, stop } = messageBoxOn(page, () => client.session(session_id));
  const conversation = page.getByRole('region', { name: 'Conversation' });

  await stop();
  await expect
    .poll(() => client.session(session_id))
    .toMatchObject({ status: 'idle', last_turn: { status: 'interrupted' } });
  await send('Use integers');
  await conversation.getByText('You asked: “Use integers”').waitFor();

  // This one waits for an answer, so its turn cannot end before the note comes.
  const asker = (await find('Parse Markdown tables')).session_id;
  await page.goto(`${url}/?view=session&session=${asker}`);
  await messageBoxOn(page).send('Leave wide cells alone');
  await conversation.getByText('Note from echo · Delivered').waitFor();
  const pending = async () => (await client.requests()).find((request) => request.session_id === asker);
  await expect.poll(pending).toBeDefined();
  await client.respond((await pending()).id, { permission: false });
  await conversation.getByText('I have your note, “Leave wide cells alone”').waitFor();
  await stop();
  await expect.poll(async () => (await find('Parse Markdown tables')).status).toBe('idle');
  expect((await server.stop()).stderr).toBe('');
});
