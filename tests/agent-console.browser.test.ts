import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answerNext, hasFile } from './support/agent-story.ts';
import { ALLOW_CHORD, button, openPage, seriousFindings, textOf } from './support/dashboard.ts';
import { heldReply, KEY, machineWithAgent, startConsole, use } from './support/own-agent.ts';
import { steeringOf } from './support/steering.ts';

const touch = (name) => use('run_command', { command: `touch ${name}` });
const EDIT = use('edit_file', { path: 'notes.txt', old_text: 'old', new_text: '<img src=x>' });

async function openConsole(machine, { flags = [], ...options } = {}) {
  const server = await startConsole(machine, ...flags);
  const page = await openPage(server.link, options);
  const field = page.getByLabel('Message');
  /** The field empties once the server has the text. By then a new session is in the address too. */
  async function say(text) {
    await field.fill(text);
    await page.keyboard.press('Enter');
    await expect.poll(() => field.inputValue()).toBe('');
  }
  return {
    server,
    page,
    say,
    chat: async () => (await textOf(page.locator('.conversation'))()).replace(/^Today\s+|\d+:\d\d(?:\s[AP]M)?/g, ''),
    card: page.getByRole('region', { name: 'Approval' }),
  };
}

test('its link works once, and other hosts, origins and callers are refused', async () => {
  const { link } = await startConsole(await machineWithAgent());
  const { origin, hash, port } = new URL(link);
  const call = (method, path, headers, body) =>
    new Promise((resolve) => {
      request(origin + path, { method, headers }, async (response) =>
        resolve([response.statusCode, String(Buffer.concat(await response.toArray()))]),
      ).end(body);
    });
  const enter = (headers) => call('POST', '/enter', headers, JSON.stringify({ code: hash.slice(1) }));
  expect((await enter({ Origin: 'http://127.0.0.1:1' }))[0]).toBe(403);
  const Authorization = `Bearer ${JSON.parse((await enter())[1]).token}`;
  const statuses = [
    await enter(),
    await call('GET', '/api/overview'),
    await call('GET', '/api/overview', { Authorization, Host: `rebound.example:${port}` }),
    await call('GET', '/api/overview', { Authorization, Origin: `http://localhost:${port}` }),
    await call('GET', '/api/sessions/..%2Fconfig/events', { Authorization }),
    await call('PUT', '/api/settings', { Authorization }, '{"mode":"full-access"}'),
    await call('GET', '/api/overview', { Authorization, Origin: origin }),
  ];
  expect(statuses.map(([status]) => status)).toEqual([401, 401, 403, 403, 404, 400, 200]);
});

test('a reply streams, and after a drop nothing is missed or doubled; a turn is cancelled', async () => {
  const [first, second] = [heldReply(), heldReply()];
  const machine = await machineWithAgent([first.reply, second.reply]);
  const { page, say, chat } = await openConsole(machine);
  await say('Count');
  await first.write('One, ');
  await expect.poll(chat).toMatch(/^Count\s+One,$/);
  await page.route('**/events?*', (route) => route.abort());
  await page.getByText('offline').waitFor();
  await first.write('two.');
  await first.finish();
  await page.unrouteAll();
  await expect.poll(chat).toMatch(/^Count\s+One, two\.\s+Done\. Nothing was changed\. 1 step[^\n]*$/);

  await say('Again');
  await second.write('Three');
  await say('Never sent');
  await page.getByText('Waiting for this turn to end').waitFor();
  await page.getByText('Three').click();
  await page.keyboard.press('Escape');
  await expect.poll(chat).toMatch(/Again\s+Three\s+Stopped\. The turn was cancelled/);
  await button(page, 'Use again').click();
  expect(await page.getByLabel('Message').inputValue()).toBe('Never sent');
  await page.reload();
  await expect.poll(chat).toMatch(/^Count\s+One, two\.\s+Done[^\n]*\s+Again\s+Three\s+Stopped[^\n]*$/);
});

test('messages sent during a turn run after it, in order, unless they are cancelled', async () => {
  const slow = heldReply();
  const machine = await machineWithAgent([slow.reply, 'Second reply.', 'Third reply.']);
  const { page, say, chat } = await openConsole(machine);
  await say('First');
  await slow.write('**Bold** so far');
  await page.locator('.conversation strong').waitFor();
  const waiting = page.locator('.command-list li');
  for (const text of ['Second', 'Withdrawn', 'Third']) {
    await say(text);
    await waiting.filter({ hasText: text }).waitFor();
  }
  await button(waiting.filter({ hasText: 'Withdrawn' }), 'Cancel').click();
  await waiting.getByText('Cancelled').waitFor();
  await slow.finish();
  await expect.poll(chat).toContain('Third reply.');
  expect(await page.locator('.bubble').allTextContents()).toEqual(['First', 'Second', 'Third']);
  await expect.poll(() => waiting.allTextContents()).toEqual([expect.stringContaining('Withdrawn')]);
});

test('during a turn, Settings shows the mode of the next one, and a looser choice can be taken back', async () => {
  const slow = heldReply();
  const { page, say, chat } = await openConsole(await machineWithAgent([slow.reply]));
  await say('Go');
  await slow.write('So far');
  for (const [shown, chosen] of [
    ['balanced', 'full-access'],
    ['full-access', 'balanced'],
  ]) {
    await page.reload();
    await expect.poll(chat).toContain('So far');
    await button(page, 'Settings: small, balanced').click();
    expect(await page.getByLabel('Safety mode').inputValue()).toBe(shown);
    await page.getByLabel('Safety mode').selectOption(chosen);
    if (chosen === 'full-access') await page.getByLabel('Let it change files').check();
    await button(page, 'Use from the next turn').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await slow.finish();
  await expect.poll(chat).toContain('Done.');
  await button(page, 'Settings: small, balanced').waitFor();
});

test('with seven tabs open, Allow works and every tab follows; a reload and Back keep the view', async () => {
  const machine = await machineWithAgent([touch('made'), 'Made it.']);
  const { page, say, card } = await openConsole(machine, { flags: ['--safety-mode', 'safe'] });
  await say('Go');
  await card.waitFor();
  const tabs = [];
  for (let count = 1; count < 7; count++) {
    const [tab] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void window.open(location.href))]);
    await tab.getByRole('region', { name: 'Approval' }).waitFor();
    tabs.push(tab);
  }
  await button(tabs.at(-1), 'Allow').click();
  for (const tab of [page, ...tabs]) await tab.getByText('Made it.').waitFor();
  expect(hasFile(machine, 'made')).toBe(true);
  for (const tab of tabs) await tab.close();

  await button(page, 'Trace').click();
  await page.reload();
  await button(page, 'turn ended').waitFor();
  await page.goBack();
  await page.locator('.conversation').getByText('Made it.').waitFor();
});

test("it resumes a terminal's session in its stricter mode, asks here and in echo, and links to its character", async () => {
  const machine = await machineWithAgent(['Noted.', EDIT, touch('no'), touch('there')]);
  await machine.serve();
  await machine.run('Remember this', '--safety-mode', 'safe');
  const { page, say, chat, card } = await openConsole(machine);
  await button(page, 'Remember this').click();
  await expect.poll(chat).toContain('Noted.');
  await button(page, 'Settings: small, safe').click();
  expect(await page.getByLabel('Safety mode').inputValue()).toBe('safe');
  await button(page, 'Use from the next turn').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await say('Go on');
  await expect.poll(textOf(card)).toMatch(/notes\.txt\s+-old\s+\+<img src=x>/);
  expect(await chat()).toMatch(/notes\.txt[^a-z]+waiting/);
  await page.getByLabel('Message').fill('And then');
  await button(page, 'New session').click();
  expect(await page.getByLabel('Message').inputValue()).toBe('');
  await button(page, 'Settings: small, balanced').waitFor();
  await button(page, 'Needs you').click();
  expect(await page.getByLabel('Message').inputValue()).toBe('And then');
  await button(card, 'Allow').click();
  await expect.poll(textOf(card)).toContain('touch no');
  await card.getByLabel('Reason').click();
  await page.keyboard.type('Not that\n');
  await expect.poll(machine.client.requests).toMatchObject([{ tool: { command: 'touch there' } }]);
  await answerNext(machine, {}, { permission: true });
  await expect.poll(chat).toContain('Not done. The command touch no was refused.');

  expect([
    await card.count(),
    await page.locator('img').count(),
    hasFile(machine, 'no'),
    hasFile(machine, 'there'),
  ]).toEqual([0, 0, false, true]);
  expect(JSON.stringify(machine.model.requests.at(-1).messages)).toMatch(
    /Remember this.*Denied in the console: Not that/,
  );
  await button(page, 'Trace').click();
  await button(page, 'denied: run_command touch no').locator('.kind-trouble').waitFor();
  await button(page, 'Not done. The command touch no was refused.').waitFor();
  const room = new URL(await page.getByRole('link', { name: 'In the workroom' }).getAttribute('href'));
  await expect
    .poll(async () => [room.origin, await machine.client.session(room.searchParams.get('session'))])
    .toMatchObject([machine.url, { tool_calls: 3 }]);
});

test('words never allow, the chord does, and a reason outlives a request that is answered in echo', async () => {
  const machine = await machineWithAgent([touch('first'), touch('second'), touch('third')]);
  await machine.serve();
  const { page, say, chat, card } = await openConsole(machine, { flags: ['--safety-mode', 'safe'] });
  await say('Go');
  await expect.poll(textOf(card)).toContain('touch first');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type('a bad idea\n');
  await expect.poll(textOf(card)).toContain('touch second');
  for (const key of [ALLOW_CHORD, ALLOW_CHORD]) await page.keyboard.press(key);
  await page.getByPlaceholder('Press ↑').waitFor();
  await expect.poll(machine.client.requests).toMatchObject([{ tool: { command: 'touch second' } }]);
  for (const key of ['ArrowUp', ALLOW_CHORD]) await page.keyboard.press(key);

  await expect.poll(textOf(card)).toContain('touch third');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type('wait for ');
  await expect.poll(machine.client.requests).toMatchObject([{ tool: { command: 'touch third' } }]);
  await answerNext(machine, {}, { permission: false });
  await card.waitFor({ state: 'detached' });
  await page.keyboard.type('the backup\n');
  expect(await page.getByLabel('Your unsent text').inputValue()).toBe('wait for the backup');
  await expect.poll(chat).toContain('Not done');
  expect(['first', 'second', 'third'].map((name) => hasFile(machine, name))).toEqual([false, true, false]);
  expect(JSON.stringify(machine.model.requests.at(-1).messages)).toContain('Denied in the console: a bad idea');
});

test.each([
  ['dark', { width: 1100, height: 700 }],
  ['light', { width: 640, height: 400 }],
])(
  'in the %s theme at %j, it works by keyboard alone, never scrolls sideways, and axe finds nothing serious',
  async (colorScheme, viewport) => {
    const machine = await machineWithAgent([EDIT, touch('x'.repeat(150))]);
    const { page, chat, card } = await openConsole(machine, {
      colorScheme,
      viewport,
      flags: ['--safety-mode', 'safe'],
    });
    const faults = [];
    async function inspect() {
      faults.push(...(await seriousFindings(page)));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    }
    async function activate(pattern) {
      for (
        let presses = 0;
        !pattern.test(
          await page.evaluate(() => document.activeElement.matches('button') && document.activeElement.textContent),
        );
        presses++
      ) {
        expect(presses).toBeLessThan(40);
        await page.keyboard.press('Shift+Tab');
      }
      await page.keyboard.press('Enter');
    }
    await page.locator('.message-box textarea:focus').waitFor();
    await page.keyboard.type('Go\n');
    for (const shown of ['+<img', 'touch x']) {
      await card.filter({ hasText: shown }).locator('button.primary:enabled').waitFor();
      await inspect();
      await activate(/^Allow/);
    }
    await expect.poll(chat).toContain('Done.');
    await inspect();
    await activate(/^Trace/);
    await activate(/turn ended/);
    await expect.poll(textOf(page.locator('.event-details'))).toMatch(/\+<img src=x>.*exit 0/s);
    await inspect();
    await activate(/^Settings/);
    await inspect();
    expect(faults).toEqual([]);
  },
);

test('settings change, and the key reaches neither the page nor a file', async () => {
  const refusal = (response) => response.writeHead(401).end(`{"error":"Bad key ${KEY}"}`);
  const machine = await machineWithAgent([
    use('read_file', { path: 'notes.txt' }),
    ['It is ', KEY.slice(0, 9), KEY.slice(9)],
    refusal,
  ]);
  writeFileSync(join(machine.project, 'notes.txt'), KEY);
  const { page, say, chat, server } = await openConsole(machine, {
    prepare: (page) =>
      page.addInitScript(() => {
        const { fetch } = window;
        window.received = '';
        window.fetch = async (...args) => {
          const response = await fetch(...args);
          const sink = new WritableStream({
            write(text) {
              window.received += text;
            },
          });
          response
            .clone()
            .body.pipeThrough(new TextDecoderStream())
            .pipeTo(sink)
            .catch(() => {});
          return response;
        };
      }),
  });
  await say('Read it');
  await expect.poll(chat).toMatch(/It is \[REDACTED].*Done/s);
  await button(page, 'Settings').click();
  await page.getByLabel('Model').fill('large');
  await page.getByLabel('config.json').check();
  await button(page, 'Use from the next turn').click();
  await button(page, 'Settings: large').waitFor();
  await say('Again');
  await expect.poll(chat).toContain('Bad key [REDACTED]');

  expect(machine.model.requests.at(-1)).toMatchObject({ model: 'large', authorization: `Bearer ${KEY}` });
  const config = readFileSync(join(machine.home, '.echo/config.json'), 'utf8');
  const seen = (await page.evaluate(() => window.received)) + (await page.content()) + config + server.output.stderr;
  expect([JSON.parse(config).model, seen.includes('"hasKey":true'), seen.includes(KEY.slice(0, 9))]).toEqual([
    'large',
    true,
    false,
  ]);
  server.child.kill('SIGINT');
  expect(await server.done).toMatchObject({ code: 0 });
});

test('of 10,000 events only those in view are drawn, and the first can be reached', async () => {
  const machine = await machineWithAgent();
  const callOf = (n) => ({ call_id: `${n}`, name: 'run_command', kind: 'execute', command: `echo ${n}` });
  const ends = Array.from({ length: 9998 }, (_, n) => ({
    type: 'tool.end',
    tool: { ...callOf(n), ...(n === 5000 ? { status: 'error', exit_code: 2 } : { status: 'ok' }), output: `said ${n}` },
  }));
  const start = (workspace, text) => [
    { type: 'session.settings', workspace, model: 'small', mode: 'safe' },
    { type: 'turn.start', text },
  ];
  mkdirSync(join(machine.home, '.echo/agent-sessions'), { recursive: true });
  for (const [id, events] of Object.entries({
    long: [...start(machine.project, 'A long day'), ...ends, { type: 'notice', text: 'Waiting for the provider.' }],
    foreign: start('/another', 'Not here'),
  })) {
    const lines = events.map((event) => `${JSON.stringify({ format: 1, at: 0, ...event })}\n`);
    writeFileSync(join(machine.home, `.echo/agent-sessions/${id}.jsonl`), lines.join(''));
  }
  const { page, chat } = await openConsole(machine);
  await button(page, 'A long day').click();
  await expect.poll(chat).toContain('Waiting for the provider.');
  await page.locator('.conversation .run > summary').click();
  await expect.poll(chat).toContain('echo 9997');
  expect(await button(page, 'Not here').count()).toBe(0);
  expect(await page.locator('.conversation .call').count()).toBeLessThan(2000);

  await button(page, 'Trace').click();
  await page.getByText(/10,00\d events/).waitFor();
  await button(page, 'echo 9997').waitFor();
  await page.locator('.event-list').evaluate((list) => list.scrollTo(0, 0));
  await button(page.locator('.event-list'), 'small, safe').waitFor();
  expect(await page.locator('button.event').count()).toBeLessThan(50);
  await page.getByLabel('Show').selectOption('Failures');
  await button(page, 'error (exit 2): run_command echo 5000').click();
  await expect.poll(textOf(page.locator('.event-details'))).toContain('said 5000');
});

test('it follows a session that a terminal has open, and does not take it over', async () => {
  const slow = heldReply();
  const machine = await machineWithAgent([slow.reply]);
  const running = machine.run('In the terminal');
  const { page, say, chat } = await openConsole(machine);
  await button(page, 'In the terminal').click();
  await page.getByText('This session is live in a terminal').waitFor();
  expect(await page.getByLabel('Message').count()).toBe(0);
  await slow.write('Over there.');
  await slow.finish();
  await running;
  await expect.poll(chat).toMatch(/Over there\.\s+Done/);
  await say('Mine');
  await expect.poll(chat).toContain('Mine');
});

test("with --steer, echo's prompt and note show as the person's, and touch neither the draft nor an approval", async () => {
  const machine = await machineWithAgent(['One.', touch('here'), 'Left it.']);
  const { steer, sessionThatTakes } = steeringOf(machine);
  await machine.serve();
  const { page, say, chat, card } = await openConsole(machine, { flags: ['--steer', '--safety-mode', 'safe'] });
  await say('Hello');
  await expect.poll(chat).toContain('One.');
  await page.getByLabel('Message').fill('half typed');
  const { session_id } = await sessionThatTakes('prompt');
  await steer(session_id, { kind: 'prompt', text: '<b>Make</b> a file' });
  await card.waitFor();
  await steer(session_id, { kind: 'note', text: 'yes' });
  await answerNext(machine, {}, { permission: false });
  await expect.poll(chat).toContain('Left it.');
  expect(await page.locator('.bubble').allTextContents()).toEqual(['Hello', '<b>Make</b> a file', 'yes']);
  expect([await page.getByLabel('Message').inputValue(), hasFile(machine, 'here')]).toEqual(['half typed', false]);
});
