// Writes a new folder of `baselines`, when asked to: see CONTRIBUTING.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { envelope, request } from '@echo/envelope/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { BASELINES, callAsOwner, SETTINGS } from './support/baseline.ts';
import { newMachine } from './support/echoctl.ts';
import { connected } from './support/hooked.ts';
import { machineWithAgent, use } from './support/own-agent.ts';

const NAME = process.env.ECHO_WRITE_BASELINE;
/** About the project shop alone, whose sessions have ended, so that the answers do not change as time passes. */
const QUESTIONS = [
  '/events?source_app=shop&limit=1000',
  '/events?source_app=shop&q=basket',
  '/sessions?source_app=shop',
  '/rules',
  '/away',
];

const bash = (call_id, command, more) => ({ name: 'Bash', kind: 'execute', call_id, command, ...more });

/** One session with a little of everything that is stored. */
async function work({ client }) {
  const place = { source_app: 'shop', session_id: 'worked', host: 'laptop', cwd: '/srv/shop', model: 'small' };
  const send = (event_type, fields) => client.send(envelope({ ...place, event_type, ...fields }));
  const ask = (tool) => client.send(request({ question: `Run ${tool.command}?` }, { ...place, tool }));
  const alerts = async () =>
    (await client.events({ event_type: 'alert' })).events.map(({ alert }) => `${alert.kind} ${alert.state}`);
  await send('session.start');
  await send('turn.start', { text: 'Mend the basket: größer, 大きく, 🧺', origin: 'person' });
  await send('plan', { plan: [{ text: 'Test', status: 'in_progress' }] });
  for (const call of ['a', 'b', 'c']) {
    await send('tool.start', { tool: bash(call, 'npm test') });
    await ask(bash(call, 'npm test'));
    await send('tool.end', { tool: bash(call, 'npm test', { status: 'error', exit_code: 1, output: '1 failed' }) });
  }
  await expect.poll(alerts).toContain('stuck raised');
  await client.respond((await ask(bash('d', 'git push'))).id, { permission: false, reason: 'Not yet' });
  await client.respond((await ask(bash('e', 'TOKEN=hunter2 make'))).id, { permission: true });

  const helper = { agent_id: 'helper', agent_type: 'Explore' };
  const edit = { name: 'Edit', kind: 'edit', call_id: 'f', paths: ['/srv/shop/basket.ts'], diff: '-1\n+2\n' };
  await send('subagent.start', { ...helper, title: 'Look around' });
  await send('tool.start', { ...helper, tool: edit });
  await send('tool.end', { ...helper, tool: { ...edit, status: 'ok', duration_ms: 12 } });
  await send('usage', { ...helper, usage: { message_id: 'm1', input_tokens: 50, output_tokens: 5, cost_usd: 0.25 } });
  await send('subagent.end', helper);
  await send('usage', { usage: { message_id: 'm2', input_tokens: 900, output_tokens: 80, cost_usd: 0.5 } });
  await send('x.custom', { payload: { kept: [1, null, 'as it came'] } });
  await send('message', { text: 'The basket is mended.' });
  await send('turn.end', { status: 'ok' });
  await expect.poll(alerts).toContain('unverified raised');
  await send('session.end');
  await expect.poll(alerts).toEqual(expect.arrayContaining(['stuck cleared', 'unverified cleared']));
}

/** The secret in the cookie of a newly paired device. */
async function pair(machine) {
  const { url } = await callAsOwner(machine, '/internal/pair/codes', {});
  const body = JSON.stringify({ code: url.split('=')[1], name: 'Phone' });
  const reply = await fetch(`${machine.url}/internal/pair`, { method: 'POST', body, headers: { Origin: machine.url } });
  return /=([^;]+)/.exec(reply.headers.get('set-cookie'))[1];
}

describe.runIf(NAME)('a new baseline', () => {
  const target = (name = '') => join(BASELINES, NAME, name);
  // This throws if the folder is there: a baseline is never written over.
  beforeAll(() => mkdirSync(target()));

  /** Copies a folder's records, without what names the machine that wrote them. */
  function keep(home, folder, disguise) {
    const source = join(home, '.echo', folder);
    const names = readdirSync(source).filter((name) => name.endsWith('.jsonl'));
    mkdirSync(target(folder));
    for (const name of names)
      writeFileSync(target(join(folder, name)), disguise(readFileSync(join(source, name), 'utf8')));
    return names;
  }

  test('has a database, and what was served from it', async () => {
    const machine = await newMachine(SETTINGS);
    const { client, home } = machine;
    const server = await machine.serve();
    await callAsOwner(machine, '/rules', { effect: 'allow', command: 'npm test *' });
    await work(machine);
    const device = await pair(machine);

    const deleted = envelope({ session_id: 'deleted', event_type: 'session.end', timestamp: Date.now() });
    await client.send(deleted);
    expect(await callAsOwner(machine, '/prune', { session_ids: ['deleted'] })).toMatchObject({ sessions: 1 });
    await client.setAway(true);

    const answers = {};
    for (const path of [...QUESTIONS, `/stats?source_app=shop&until=${new Date().toISOString().slice(0, 10)}`])
      answers[path] = await callAsOwner(machine, path);
    const { id: pending } = await client.send(request({ timeout: 10 }));
    expect(await client.requests()).toHaveLength(1);
    await server.stop();

    expect(existsSync(join(home, '.echo/events.db-wal'))).toBe(false);
    writeFileSync(target('events.db.gz'), gzipSync(readFileSync(join(home, '.echo/events.db'))));
    writeFileSync(target('served.json'), `${JSON.stringify({ device, deleted, pending, answers }, null, 2)}\n`);
  });

  test('has a spool', async () => {
    const { home, hook } = await connected();
    await hook('UserPromptSubmit', { prompt: 'Wait for the server' }).done;
    await hook('PreToolUse', { tool_name: 'Bash', tool_input: { command: 'ls' }, tool_use_id: 'c' }).done;
    expect(keep(home, 'spool', (text) => text.replace(`"host":"${hostname()}"`, '"host":"laptop"'))).toHaveLength(2);
  });

  test("has a session of echo's agent", async () => {
    const { home, project, run } = await machineWithAgent([use('read_file', { path: 'notes.txt' })]);
    expect(await run('Read the notes')).toMatchObject({ code: 0 });
    expect(keep(home, 'agent-sessions', (text) => text.replaceAll(project, '/srv/shop'))).toHaveLength(1);
  });
});
