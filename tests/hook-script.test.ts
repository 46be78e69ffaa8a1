// The script that observing hooks run, with the real shell, Perl, relay and server.
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { localSessions, PROBE, signedAt } from '@echo/hook-kit';
import { expect, test } from 'vitest';
import { newMachine, start } from './support/echoctl.ts';
import { startMeddlingProxy } from './support/meddling-proxy.ts';
import { steeringOf } from './support/steering.ts';

const TEXT = `écrire "ça" $HOME %s \\n 日本語`;

/** Gemini CLI's hooks and a relay, with a server in another home. `meddle` sits between them and the server. */
async function laptop(meddle) {
  const desk = await newMachine();
  await desk.serve();
  const { url } = await startMeddlingProxy(desk.url, meddle);
  const machine = await newMachine({ ECHO_URL: url });
  await machine.echoctl('connect', 'gemini', '--steer');
  const at = (path) => join(machine.home, '.echo', path);
  const { command } = JSON.parse(readFileSync(join(machine.home, '.gemini/settings.json'), 'utf8')).hooks.AfterTool[0]
    .hooks[0];
  /** Also makes each start of the Node hook add a byte to a file. */
  async function startRelay() {
    const relay = machine.spawnEchoctl(['relay']);
    await expect.poll(() => relay.output.stdout).toContain('is running');
    rmSync(at('hooks/node'));
    writeFileSync(at('hooks/node'), `#!/bin/sh\necho >>'${at('starts')}'\nexec '${process.execPath}' "$@"`, {
      mode: 0o755,
    });
    return relay;
  }
  writeFileSync(at('starts'), '');
  // The command ends with the agent's timeout. A long one keeps a busy machine's relay from counting as hung.
  const run = (payload, env, line = command.replace(/10$/, '200')) =>
    start('/bin/sh', ['-c', line], {
      input: JSON.stringify(payload),
      cwd: machine.home,
      env: { ...machine.env, ...env },
    }).done;
  return {
    ...machine,
    url,
    at,
    run,
    command,
    startRelay,
    hook: (hook_event_name, fields, env, line) =>
      run({ session_id: 's', cwd: '/srv/shop', hook_event_name, ...fields }, env, line),
    nodeStarts: () => readFileSync(at('starts')).length,
    events: async (event_type) => (await desk.client.events({ event_type })).events,
  };
}
const call = (command) => ({ tool_name: 'run_shell_command', tool_input: { command } });
const SILENT = { code: 0, stdout: '', stderr: '' };

test("the relay runs a hook with the agent's variables, and leaves to Node what it cannot run", async () => {
  const machine = await laptop();
  const { at, hook, run, nodeStarts, events } = machine;
  await machine.startRelay();
  const env = {
    ECHO_SOURCE_APP: TEXT,
    TMUX: `${at('tmux')},1,0`,
    TMUX_PANE: '%7',
    ECHO_SNAPSHOTS: '0',
    PERL5OPT: '-MNo::Such::Module',
    PERLIO: ':utf8',
    PERL_UNICODE: 'SA',
  };
  expect(await hook('BeforeAgent', { prompt: TEXT }, env)).toEqual(SILENT);
  expect(await hook('BeforeTool', call('ls'), env)).toEqual(SILENT);
  await expect
    .poll(() => events('turn.start'))
    .toMatchObject([{ text: TEXT, source_app: TEXT, terminal: { pane: '%7' } }]);
  expect(localSessions(at(''))).toMatchObject([
    { pid: process.pid, isInProcess: false, allowsSnapshots: false, pane: { id: '%7' } },
  ]);
  expect(signedAt(at(''), 'gemini-cli', 'hooks')).toBeDefined();

  await steeringOf(machine).send('s', { kind: 'note', text: 'Use pnpm' });
  await expect.poll(async () => (await hook('AfterTool', call('ls'))).stdout).toContain('Use pnpm');
  // More than a socket's buffer holds.
  expect(await hook('AfterTool', { ...call('cat'), tool_response: { llmContent: TEXT.repeat(20_000) } })).toEqual(
    SILENT,
  );
  expect(nodeStarts()).toBe(0);

  expect(JSON.parse((await run(PROBE)).stdout)).toHaveProperty('version');
  mkdirSync(at('bin'));
  await hook('BeforeTool', call('no Perl'), { PATH: at('bin') });
  await hook('BeforeTool', call('another home'), { ECHO_HOME: at('other') });
  renameSync(at('relay'), at('moved'));
  symlinkSync(at('moved'), at('relay'));
  await hook('BeforeTool', call('linked folder'));
  rmSync(at('relay'));
  renameSync(at('moved'), at('relay'));
  appendFileSync(at('hooks/echo-hook-gemini.cjs'), '// Another release');
  await hook('BeforeTool', call('another release'));
  expect(nodeStarts()).toBe(5);
  await expect.poll(() => events('tool.start')).toHaveLength(5);
});

test('a relay that hangs or dies during a call loses and doubles nothing, not even a note', async () => {
  let relay;
  let killAt;
  const machine = await laptop(async ({ path }, passOn) => {
    const reply = await passOn();
    if (killAt && path.includes(killAt)) {
      killAt = undefined;
      relay.child.kill('SIGKILL');
      await relay.done;
    }
    return reply;
  });
  const { at, hook, nodeStarts, events } = machine;
  relay = await machine.startRelay();
  await hook('BeforeAgent', { prompt: 'Go' });

  relay.child.kill('SIGSTOP');
  expect(await hook('BeforeTool', call('hung'), {}, machine.command.replace(/10$/, '2'))).toEqual(SILENT);
  expect(existsSync(at('relay/hung'))).toBe(true);
  relay.child.kill('SIGCONT');
  await expect.poll(() => existsSync(at('relay/hung'))).toBe(false);

  killAt = '/at-hook';
  expect(await hook('BeforeTool', call('killed'))).toEqual(SILENT);
  relay = await machine.startRelay();
  await steeringOf(machine).send('s', { kind: 'note', text: 'Use pnpm' });
  killAt = '/result';
  await expect.poll(async () => (await hook('AfterTool', call('killed'))).stdout).toContain('Use pnpm');
  await hook('BeforeTool', call('dead'));

  expect(nodeStarts()).toBe(4);
  const commands = async (type) => (await events(type)).map(({ tool }) => tool.command).sort();
  await expect.poll(() => commands('tool.start')).toEqual(['dead', 'hung', 'killed']);
});
