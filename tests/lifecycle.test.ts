import { existsSync, mkdirSync, readFileSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { consentFor } from '@echo/hook-kit';
import { expect, test } from 'vitest';
import { broken, ECHOCTL } from './support/echoctl.ts';
import { contentsOf, settledMachine, write } from './support/settled-home.ts';
import { startInTerminal } from './support/terminal.ts';

const AGENTS = ['claude-code', 'codex', 'gemini', 'opencode'];

async function connectEverywhere({ spawnEchoctl, at, url }) {
  for (const flags of [[], ['--project']]) {
    const runs = AGENTS.map(
      (agent) => spawnEchoctl(['connect', agent, '--url', url, ...flags], { cwd: at('shop') }).done,
    );
    expect((await Promise.all(runs)).map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  }
}

test('from connect through an upgrade to uninstall, every file ends as it began, and history goes only when purged', async () => {
  const machine = await settledMachine();
  const { at, echoctl, home } = machine;
  write(at('.echo/notes.txt'), 'Not echo’s');
  const before = contentsOf(home);
  await connectEverywhere(machine);
  const connected = contentsOf(home, /^\.echo/);

  write(at('.echo/hooks/echo-hook-claude-code.cjs'), '// An older release');
  rmSync(at('.echo/hooks/node'));
  symlinkSync(at('an/older/node'), at('.echo/hooks/node'));
  const server = await machine.serve();
  await expect.poll(() => server.output.stdout).toContain("Updated echo's hooks");
  expect(existsSync(readlinkSync(at('.echo/hooks/node')))).toBe(true);
  expect(await broken(machine)).toEqual(['Codex trust', 'Codex trust']);
  await machine.runHook({ prompt: 'Keep me' });

  expect((await echoctl('uninstall', '--purge', '--dry-run')).stdout.match(/Would remove the hooks/g)).toHaveLength(8);
  expect(contentsOf(home, /^\.echo/)).toEqual(connected);
  expect(await echoctl('uninstall')).toMatchObject({ code: 0, stdout: expect.stringContaining('History stays') });
  expect(contentsOf(home, /^\.echo./)).toEqual({ ...before, '.echo/notes.txt': undefined });
  expect(await echoctl('uninstall', '--purge')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(machine.url),
  });
  expect((await machine.client.session('s1')).title).toBe('Keep me');

  await server.stop();
  expect((await echoctl('uninstall', '--purge')).code).toBe(0);
  expect(contentsOf(home)).toEqual(before);
});

test('uninstall leaves settings that it cannot read as they are, does the rest, and can be run again', async () => {
  const machine = await settledMachine();
  const { at, echoctl } = machine;
  await connectEverywhere(machine);
  const path = at('shop/.claude/settings.local.json');
  const sound = readFileSync(path, 'utf8');
  write(path, `${sound},`);
  rmSync(at('shop/.codex'), { recursive: true });

  const failed = await echoctl('uninstall', '--purge');
  expect([failed.code, failed.stderr, failed.stdout.match(/Removed/g).length]).toEqual([
    1,
    expect.stringContaining(path),
    6,
  ]);
  expect(readFileSync(path, 'utf8')).toBe(`${sound},`);
  write(path, sound);
  expect((await echoctl('uninstall', '--purge')).code).toBe(0);
  expect([existsSync(at('shop/.claude')), existsSync(at('.echo'))]).toEqual([false, false]);
});

test("uninstall touches neither another program's DB_PATH nor the hooks of another ECHO_HOME", async () => {
  const machine = await settledMachine();
  const { at, home, spawnEchoctl, url } = machine;
  await machine.echoctl('connect', 'claude-code', '--url', url);
  write(at('shop/app.db'), 'Orders');
  const before = contentsOf(home);
  const env = { ECHO_HOME: at('other'), DB_PATH: at('shop/app.db') };
  const { code, stderr } = await spawnEchoctl(['uninstall', '--purge'], { env }).done;
  expect([code, stderr]).toEqual([1, expect.stringContaining("not echo's")]);
  expect(contentsOf(home)).toEqual(before);
});

test('a second serve points to the first, also after the first was killed and started again', async () => {
  const machine = await settledMachine();
  await (await machine.serve()).stop('SIGKILL');
  await machine.serve();
  const again = await machine.echoctl('--port', String(machine.port));
  expect(again).toMatchObject({ code: 0, stdout: `echo is already running at ${machine.url}\n` });
  const other = await machine.echoctl('serve', '--port', '0');
  expect(other).toMatchObject({ code: 1, stderr: expect.stringContaining(`already running at ${machine.url}`) });
});

test('a first run that finds no agent gives one instruction, and asks at the next start', async () => {
  const { at, env, home, port } = await settledMachine();
  mkdirSync(at('empty'));
  const args = [ECHOCTL, '--no-open', '--port', String(port)];
  const options = { cwd: home, env: { PATH: env.PATH, HOME: at('empty') } };
  const first = startInTerminal(process.execPath, args, options);
  await expect.poll(first.screen).toContain('No agent was found');
  expect(first.screen()).not.toContain('To connect');
  first.press('C-c');
  await expect.poll(() => existsSync(at('empty/.echo/events.db.url'))).toBe(false);

  mkdirSync(at('empty/.claude'));
  await expect.poll(startInTerminal(process.execPath, args, options).screen).toContain('Connect Claude Code?');
});

test('the first run in a terminal offers each agent and its history, does only what is agreed, and asks once', async () => {
  const machine = await settledMachine();
  const { at, home, env } = machine;
  rmSync(at('.config'), { recursive: true });
  const lines = [
    { type: 'user', uuid: 'u', message: { content: 'Long ago' } },
    { type: 'assistant', uuid: 'a', message: { id: 'm', content: [{ type: 'text', text: 'Done' }] } },
  ].map((line) => `${JSON.stringify({ ...line, sessionId: 'past', timestamp: '2026-01-02T03:04:05Z' })}\n`);
  write(at('.claude/projects/shop/past.jsonl'), lines.join(''));
  const before = contentsOf(home);
  await (await machine.serve()).stop();
  expect(contentsOf(home, /^\.echo/)).toEqual(before);

  const args = [ECHOCTL, '--no-open', '--port', String(machine.port)];
  const terminal = startInTerminal(process.execPath, args, { cwd: home, env });
  for (const [question, answer] of [
    ['Connect Claude Code? [Y/n]', ''],
    ['prompts, notes and stops? A message can run code as you. [y/N]', ''],
    ['Import its history (1 transcript)?', 'y'],
    ['Connect Codex?', 'n'],
    ['Connect Gemini CLI?', 'y'],
    ['Let echo send it notes and stops?', 'y'],
  ]) {
    await expect.poll(terminal.screen).toContain(question);
    if (answer) terminal.type(answer);
    terminal.press('Enter');
  }
  await expect.poll(terminal.screen).toContain(`service install --port ${machine.port}`);
  await expect.poll(terminal.screen).toContain('#steer=');
  expect(terminal.screen()).toContain('connect claude-code --steer');
  expect(terminal.screen()).toContain('connect --no-steer');
  expect(terminal.screen()).not.toMatch(/pair --local|doctor/);
  expect(await broken(machine)).toEqual([]);
  expect((await machine.client.session('past')).title).toBe('Long ago');
  expect(existsSync(at('.codex/hooks.json'))).toBe(false);
  expect(consentFor(at('.echo'), machine.url).agents).toEqual(['gemini']);

  for (const agent of ['claude-code', 'gemini']) await machine.echoctl('disconnect', agent);
  terminal.press('C-c');
  await expect.poll(() => existsSync(at('.echo/events.db.url'))).toBe(false);
  mkdirSync(at('elsewhere'));
  const second = startInTerminal(process.execPath, args, {
    cwd: home,
    env: { ...env, HOME: at('elsewhere'), ECHO_HOME: at('.echo'), CODEX_HOME: at('.codex') },
  });
  await expect.poll(second.screen).toContain('To connect your agents');
});
