// A home that a release connected, with that release's copies of the hooks and the plugin.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { answerNext } from './support/agent-story.ts';
import { baselinesWith, callAsOwner, readStoredJson } from './support/baselines/baseline.ts';
import {
  agentsIn,
  CONSENT,
  connectAll,
  packHome,
  STEERING_KEY,
  unpackHome,
} from './support/baselines/connected-home.ts';
import { ECHOCTL, newMachine, start } from './support/echoctl.ts';
import { contentsOf, settledMachine } from './support/settled-home.ts';

const DENIAL = { permission: false, reason: 'Not now' };
const HOOK_DENIAL = { hookSpecificOutput: { decision: { behavior: 'deny', message: 'Not now' } } };
const HOOKED_AGENTS = [
  ['claude-code', '.claude/settings.json', ['UserPromptSubmit', 'PermissionRequest', 'Bash'], HOOK_DENIAL],
  ['codex', '.codex/hooks.json', ['UserPromptSubmit', 'PermissionRequest', 'Bash'], HOOK_DENIAL],
  ['gemini', 'shop/.gemini/settings.json', ['BeforeAgent', 'BeforeTool', 'run_shell_command'], { decision: 'deny' }],
];

/** Loads the plugin as OpenCode does, tells it of a prompt, and prints the reply that the plugin sends. */
const OPENCODE = `
  const { EchoWorkroom } = await import('data:text/javascript,' + encodeURIComponent(process.argv[1]));
  const post = ({ body }) => process.stdout.write(JSON.stringify(body), () => process.exit());
  const client = { session: { get: async () => ({ data: {} }) }, _client: { post } };
  const { event } = await EchoWorkroom({ client, directory: process.cwd() });
  const properties = { id: 'p', sessionID: 'opencode', permission: 'bash', metadata: { command: 'ls' }, patterns: ['ls'] };
  await event({ event: { id: 'e', type: 'permission.asked', properties } });
  setInterval(() => {}, 1000);
`;

/** Runs what is registered for each agent: it must report to `server`, ask, and pass on the denial. */
async function expectEachAgentToBeHeard({ home, env }, server, agents) {
  const options = { cwd: join(home, 'shop'), env: { ...env, ECHO_URL: server.url } };
  const read = (path) => readFileSync(join(home, path), 'utf8');
  await server.client.setAway(true);
  for (const [agent, settings, [promptEvent, askEvent, tool_name], denial] of HOOKED_AGENTS) {
    function runHook(hook_event_name, fields) {
      const [{ command }] = JSON.parse(read(settings)).hooks[hook_event_name].at(-1).hooks;
      const input = JSON.stringify({ session_id: agent, cwd: options.cwd, hook_event_name, ...fields });
      return start('/bin/sh', ['-c', command], { ...options, input }).done;
    }
    await runHook(promptEvent, { prompt: 'Tidy up' });
    const asking = runHook(askEvent, { tool_name, tool_input: { command: 'ls' } });
    await answerNext(server, { session_id: agent, tool: { command: 'ls' } }, DENIAL);
    expect(JSON.parse((await asking).stdout), agent).toMatchObject(denial);
    expect(await server.client.session(agent)).toMatchObject({ title: 'Tidy up' });
  }
  if (agents.includes('copilot')) {
    function runHook(event, fields) {
      const [{ bash }] = JSON.parse(read('shop/.github/hooks/echo.json')).hooks[event];
      const input = JSON.stringify({ sessionId: 'copilot', cwd: options.cwd, timestamp: Date.now(), ...fields });
      return start('/bin/sh', ['-c', bash], { ...options, input }).done;
    }
    await runHook('userPromptSubmitted', { prompt: 'Tidy up' });
    const asking = runHook('preToolUse', { toolName: 'bash', toolArgs: { command: 'ls' } });
    await answerNext(server, { session_id: 'copilot', tool: { command: 'ls' } }, DENIAL);
    expect(JSON.parse((await asking).stdout)).toMatchObject({ permissionDecision: 'deny' });
    expect(await server.client.session('copilot')).toMatchObject({ title: 'Tidy up' });
  }
  const loader = read('.config/opencode/plugins/echo-workroom.js');
  const plugin = start(process.execPath, ['--input-type=module', '-e', OPENCODE, '--', loader], options);
  await answerNext(server, { session_id: 'opencode', agent_kind: 'opencode' }, DENIAL);
  expect(JSON.parse((await plugin.done).stdout)).toMatchObject({ reply: 'reject', message: 'Not now' });
}

/** The stored consent still holds: a session takes a note with the stored key, and with no other. */
async function expectSteeringByItsKey(machine) {
  const note = (key) =>
    callAsOwner(machine, '/sessions/codex/commands', { kind: 'note', text: 'Be brief' }, 'POST', {
      'Echo-Steering-Key': key,
    });
  await expect.poll(() => note(STEERING_KEY)).toMatchObject({ kind: 'note' });
  await expect(note('another-key')).rejects.toThrow(/steering_key_required/);
}

/** Without echo's own folder. */
const settingsIn = (files) => Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith('.echo/')));

/** OpenCode's loaders are echo's own files, and are refreshed: OpenCode 2 refuses the first release's. */
const withoutLoaders = (files) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes('opencode/plugins/echo-workroom')));

describe.each(baselinesWith('connected'))('a home that baseline %s connected', (version) => {
  const { before, after } = readStoredJson(version, 'connected/home.json.gz');
  const [agents, wasSteered] = [agentsIn(after), CONSENT in after];

  async function releasedHome() {
    const machine = await newMachine();
    unpackHome(after, machine);
    return machine;
  }

  test("reports to today's server on another machine, and hears its answers", async () => {
    const server = await newMachine();
    await server.serve();
    await expectEachAgentToBeHeard(await releasedHome(), server, agents);
  });

  test("gets today's hooks when the server starts, and runs them by the same commands", async () => {
    const machine = await releasedHome();
    await machine.serve();
    const copies = () => contentsOf(join(machine.home, '.echo/hooks'));
    const built = Object.entries(contentsOf(join(dirname(ECHOCTL), 'hooks')));
    const wanted = built.filter(([name]) => name in copies());
    expect(wanted.length).toBeGreaterThanOrEqual(agents.length);
    await expect.poll(copies).toMatchObject(Object.fromEntries(wanted));
    for (const plugins of ['.config/opencode/plugins', 'shop/.opencode/plugins']) {
      await expect.poll(() => existsSync(join(machine.home, plugins, 'echo-workroom/tui.js'))).toBe(true);
      expect(readFileSync(join(machine.home, plugins, 'echo-workroom.js'), 'utf8')).toContain('export default');
    }
    expect(withoutLoaders(settingsIn(packHome(machine.home)))).toEqual(withoutLoaders(settingsIn(after)));
    await expectEachAgentToBeHeard(machine, machine, agents);
    if (wasSteered) await expectSteeringByItsKey(machine);
  });

  test.skipIf(wasSteered)('is not steered after an upgrade, until --steer also adds what steering needs', async () => {
    const { home, serve, echoctl } = await releasedHome();
    const mods = () => JSON.parse(readFileSync(join(home, '.claude/settings.json'), 'utf8')).enabledPlugins ?? {};
    const isSteered = () => existsSync(join(home, CONSENT));
    await serve();
    await echoctl('connect', 'codex');
    expect([isSteered(), Object.keys(mods())]).toEqual([false, []]);
    expect((await echoctl('connect', '--steer')).stdout).toMatch(/Updated the hooks of Claude Code.*\nRestart any/);
    expect([isSteered(), Object.values(mods())]).toEqual([true, [true]]);
  });

  test('is as it was before, once each agent is disconnected or echo is uninstalled', async () => {
    const [disconnected, uninstalled] = [await releasedHome(), await releasedHome()];
    for (const flags of agents.flatMap((agent) => [[agent], [agent, '--project']])) {
      const { done } = disconnected.spawnEchoctl(['disconnect', ...flags], { cwd: join(disconnected.home, 'shop') });
      expect(await done).toMatchObject({ code: 0 });
    }
    expect(settingsIn(packHome(disconnected.home))).toEqual(before);
    expect(await uninstalled.echoctl('uninstall', '--purge')).toMatchObject({ code: 0 });
    expect(packHome(uninstalled.home)).toEqual(before);
  });

  // Codex trusts a hook by its exact entry, so a changed one would silently stop running.
  test('has hooks that doctor accepts, and those of Codex stay as they are under --steer', async () => {
    const { home, serve, echoctl } = await releasedHome();
    const codexHooks = () => readFileSync(join(home, '.codex/hooks.json'), 'utf8');
    const trusted = codexHooks();
    // Before the restart, it names the restart first, because `connect` would make Codex ask for trust again.
    if (!wasSteered)
      expect((await echoctl('doctor')).stdout).toMatch(/codex\.cjs is from another release.*\n.*restarting the server/);
    await serve();
    const { checks } = JSON.parse((await echoctl('doctor', '--json')).stdout);
    expect(checks.filter(({ link, status }) => link === 'hooks' && status === 'broken')).toEqual([]);
    await echoctl('connect', '--steer');
    expect(codexHooks()).toBe(trusted);
  });

  test("has the entries that today's connect registers", async () => {
    const machine = await settledMachine();
    await connectAll(machine, agents, wasSteered);
    const today = packHome(machine.home);
    const parse = (text, reviver) => JSON.parse(text.replace(/^\/\/.*/, ''), reviver);
    // Claude Code needs no such trust, and its commands now start with a check that leaves an event to the mod.
    const modCheck = /\[ \\"\$ECHO_MOD\\" = [^\]]+ \] && exec cat >\/dev\/null; /g;
    const withoutModCheck = (text) => text.replace(modCheck, '');
    // Observing hooks of the other agents now run the script. Their gates and asking hooks must be the same.
    const isObserving = ({ command, timeout }) =>
      /hook-(codex|gemini)/.test(command) && (timeout <= 10 || timeout === 10_000);
    const withScript = (_, value) =>
      value && isObserving(value) ? { ...value, command: expect.stringContaining('observe.sh') } : value;
    for (const [path, text] of Object.entries(withoutLoaders(settingsIn(after)))) {
      if (path.endsWith('.json') && wasSteered) expect(parse(today[path]), path).toMatchObject(parse(text));
      else if (path.endsWith('.json'))
        expect(parse(withoutModCheck(today[path])), path).toMatchObject(parse(text, withScript));
      else expect(today[path], path).toBe(text);
    }
  });
});
