// `serve --lan` as the built command. Every call goes to loopback.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { envelope, startReceiver } from '@echo/envelope/testing';
import { expect, test } from 'vitest';
import { newMachine, pendingRequests, ROOT, start } from './support/echoctl.ts';
import { keptToken, serveLan } from './support/lan.ts';

const PUBLIC = { ECHO_PUBLIC_URL: 'http://laptop.test:4100' };

function statusOf({ port }, method, path, headers = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, method, path, headers, agent: false }, (reply) =>
      resolve(reply.resume().statusCode),
    )
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

test.each([[[]], [['--token', 'for-another-server']]])('hooks connected with %j keep working', async (flags) => {
  const machine = await newMachine();
  await machine.echoctl('connect', 'claude-code', ...flags);
  const [{ command }] = JSON.parse(readFileSync(join(machine.home, '.claude/settings.json'))).hooks.Stop[0].hooks;
  const payload = { session_id: 's', cwd: '/srv/shop', transcript_path: '/never/exists.jsonl' };
  const hook = (fields) =>
    start('sh', ['-c', command], { env: machine.env, input: JSON.stringify({ ...payload, ...fields }) }).done;
  await hook({ hook_event_name: 'UserPromptSubmit', prompt: 'Spooled' });

  const { owner } = await serveLan(machine);
  await expect.poll(async () => (await owner.events()).events).toMatchObject([{ text: 'Spooled' }]);
  const asking = hook({ hook_event_name: 'PermissionRequest', tool_name: 'Bash', tool_input: { command: 'make' } });
  const [{ id }] = await pendingRequests(owner);
  expect((await machine.echoctl('requests')).stdout).toContain('make');
  expect((await machine.echoctl('allow', String(id))).code).toBe(0);
  expect(JSON.parse((await asking).stdout).hookSpecificOutput.decision.behavior).toBe('allow');
  const { output } = machine.spawnEchoctl(['tail']);
  await expect.poll(() => output.stdout).toContain('Spooled');
});

test("the Python helper's example needs no token", async () => {
  const machine = await newMachine();
  const { owner } = await serveLan(machine);
  const helper = join(ROOT, 'apps/hitl-helper-python');
  const [, example] = /```python\n(.*?)```/s.exec(readFileSync(join(helper, 'README.md'), 'utf8'));
  const env = { ...machine.env, PATH: process.env.PATH, PYTHONPATH: helper };
  const { done } = start('python3', ['-S', '-B', '-c', example], { cwd: machine.home, env });
  await owner.respond((await pendingRequests(owner))[0].id, { permission: true });
  expect(await done).toMatchObject({ code: 0, stdout: 'dropping\n' });
});

test('without a token only programs on this machine get in, and only to post', async () => {
  const machine = await newMachine();
  await serveLan(machine);
  const post = (headers) => statusOf(machine, 'POST', '/events', headers, envelope());
  expect(await post({})).toBe(201);
  expect(await statusOf(machine, 'POST', '/v1/logs', { 'Content-Type': 'application/json' }, {})).toBe(200);
  for (const headers of [{ Host: 'laptop.test' }, { Via: 'proxy' }, { Origin: 'http://localhost:3000' }]) {
    expect([headers, await post(headers)]).toEqual([headers, 401]);
  }
  expect(await post({ Host: 'laptop.test', Authorization: `Bearer ${keptToken(machine, 'ingest')}` })).toBe(201);
  for (const route of ['GET /events/1', 'POST /events/1/respond', 'POST /internal/pair/codes']) {
    expect([route, await statusOf(machine, ...route.split(' '))]).toEqual([route, 401]);
  }
});

test('the tokens are private, lasting and never printed, and a later plain serve is as before', async () => {
  const machine = await newMachine(PUBLIC);
  const first = await serveLan(machine);
  const tokens = () => ['owner', 'ingest'].map((name) => keptToken(machine, name));
  const made = tokens();
  expect(statSync(join(machine.home, '.echo/tokens/owner')).mode & 0o777).toBe(0o600);
  expect(
    await statusOf(machine, 'POST', '/internal/pair', {}, { code: first.link('pair').split('=')[1], name: 'Pixel' }),
  ).toBe(201);
  const { stdout, stderr } = await first.stop();
  expect(stdout).toMatch(/█▀.*not encrypted/s);
  for (const token of made) expect(stdout + stderr).not.toContain(token);
  await (await serveLan(machine)).stop();
  expect(tokens()).toEqual(made);

  await machine.serve();
  expect(await statusOf(machine, 'GET', '/sessions')).toBe(200);
  expect(await statusOf(machine, 'GET', '/sessions', { Host: 'laptop.test:4100' })).toBe(403);
  expect((await machine.echoctl('pair')).stderr).toContain('serve --lan');
  expect((await machine.echoctl('devices')).stdout).toMatch(/^1 {2}Pixel/);
  expect(await machine.echoctl('unpair')).toMatchObject({ code: 1, stderr: expect.stringContaining('--all') });
  expect((await machine.echoctl('unpair', '--all')).stdout).toBe('Revoked Pixel.\n');

  const sent = [];
  const other = await startReceiver(({ headers }, response) => sent.push(headers.authorization) && response.end());
  await machine.echoctl('devices', '--url', other.url);
  expect(sent).toEqual([undefined]);
});

test("the user's own token wins, and then every call needs one", async () => {
  const machine = await newMachine({ ECHO_TOKEN: 'mine' });
  const { owner, output } = await serveLan(machine);
  expect(await owner.requests()).toEqual([]);
  expect(existsSync(join(machine.home, '.echo/tokens/owner'))).toBe(false);
  expect(await statusOf(machine, 'POST', '/events', {}, envelope())).toBe(401);
  expect(output.stderr).toContain('hooks need a token too');
});

test('--lan on loopback with no tunnel is refused with the remedy', async () => {
  const machine = await newMachine({ SERVER_HOST: 'localhost' });
  const result = await machine.echoctl('serve', '--lan', '--port', String(machine.port));
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('ECHO_PUBLIC_URL') });
});
