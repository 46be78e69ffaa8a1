import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ECHOCTL, newMachine, ROOT } from './support/echoctl.ts';
import { startMeddlingProxy } from './support/meddling-proxy.ts';
import { startInTerminal } from './support/terminal.ts';

const TRANSCRIPTS = join(ROOT, 'apps/adapter-claude-code/captures/transcripts');
const SESSION = '50133004-f58f-4243-80a9-14e905d4384f';
const LINES = readFileSync(join(TRANSCRIPTS, `print-allow/${SESSION}.jsonl`), 'utf8');

async function machineWithHistory() {
  const machine = await newMachine();
  cpSync(TRANSCRIPTS, join(machine.home, '.claude/projects'), { recursive: true });
  const importing = async (...flags) =>
    JSON.parse((await machine.echoctl('import', 'claude-code', '--json', ...flags)).stdout);
  async function importText(content) {
    writeFileSync(join(machine.home, 'copy.jsonl'), content);
    return importing('--from', 'copy.jsonl');
  }
  return { ...machine, importing, importText };
}

test('past sessions are listed with their own totals, stay out of the room, and are not doubled by a repeat', async () => {
  const { serve, importing, client, url } = await machineWithHistory();
  await serve();
  const first = await importing();
  expect(first).toMatchObject({ files: 7, sessions: 4, duplicates: 0, troubles: [] });
  expect(await importing()).toMatchObject({ added: 0, duplicates: first.added });

  expect((await client.sessions()).sessions.map(({ live }) => live)).toEqual([false, false, false, false]);
  expect(await client.session(SESSION)).toMatchObject({
    title: 'Create hello.txt',
    tool_calls: 1,
    usage: { input_tokens: 203, cost_usd: 0.002792 },
  });
  expect(await (await fetch(`${url}/events/recent`)).json()).toEqual([]);
});

test('a torn last line waits for the next import, and a damaged line is named', async () => {
  const { serve, importText, client } = await machineWithHistory();
  await serve();
  expect(await importText(LINES.slice(0, LINES.indexOf('"end_turn"')))).toMatchObject({ sessions: 1, troubles: [] });
  expect((await client.session(SESSION)).last_turn).toBeUndefined();

  expect((await importText(`{oops\n${LINES}`)).troubles).toEqual([
    expect.stringContaining('copy.jsonl: line 1 is not JSON'),
  ]);
  expect(await client.session(SESSION)).toMatchObject({ tool_calls: 1, last_turn: { status: 'ok' } });
  const asWindowsSavesIt = Buffer.from(`\uFEFF${LINES.replaceAll('\n', '\r\n\r\n')}`, 'utf16le');
  expect(await importText(asWindowsSavesIt)).toMatchObject({ sessions: 1, added: 0, troubles: [] });
});

test('a terminal is shown a progress bar', async () => {
  const { serve, env, home } = await machineWithHistory();
  await serve();
  const command = `'${process.execPath}' '${ECHOCTL}' import claude-code`;
  const terminal = startInTerminal('sh', ['-c', `tmux pipe-pane 'cat > shown'; ${command}; read line`], {
    cwd: home,
    env,
  });
  await expect.poll(terminal.screen).toContain('Imported 4 sessions of Claude Code');
  expect(terminal.screen()).not.toContain('%');
  await expect.poll(() => readFileSync(join(home, 'shown'), 'utf8')).toMatch(/░ +\d+% {2}\d of 7 files/);
});

test.each([
  [['claude-code'], 1, /Cannot reach echo.*Start it with/],
  [['claude-code', '--from', 'nowhere'], 1, /There is nothing at .*nowhere/],
  [['opencode'], 0, /Found no sessions of OpenCode in .*share.opencode/],
  [['codex'], 0, /Found no sessions of Codex in .*\.codex/],
])('import %j says what is wrong', async (args, exitCode, message) => {
  const { code, stdout, stderr } = await (await machineWithHistory()).echoctl('import', ...args);
  expect([code, stdout + stderr]).toEqual([exitCode, expect.stringMatching(message)]);
});

test('a file that cannot be read is named, and costs the others nothing', async () => {
  const { serve, importing, echoctl, home } = await machineWithHistory();
  await serve();
  symlinkSync('loop.jsonl', join(home, '.claude/projects/loop.jsonl'));
  expect(await importing()).toMatchObject({
    sessions: 4,
    troubles: [expect.stringMatching(/loop\.jsonl.*Nothing in it/)],
  });
  writeFileSync(join(home, 'rollout.jsonl'), '{oops\n');
  expect(await echoctl('import', 'codex', '--from', 'rollout.jsonl')).toMatchObject({ code: 1, stdout: '' });
});

test('a refused event is named with its file, and an import that loses its server says to run it again', async () => {
  const { serve, echoctl, url } = await machineWithHistory();
  await serve();
  let batches = 0;
  const proxy = await startMeddlingProxy(url, (call, passOn) => {
    if (call.path !== '/events/batch') return passOn();
    call.body = call.body.replace('"envelope_version":1', '"envelope_version":"one"');
    return ++batches < 3 ? passOn() : undefined;
  });
  const importing = (...flags) => echoctl('import', 'claude-code', '--url', proxy.url, ...flags);
  expect(await importing('--from', join(TRANSCRIPTS, `print-allow/${SESSION}.jsonl`))).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('.jsonl: envelope_version must be the number 1. The rest was imported.'),
  });
  expect(await importing()).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Run it again for the rest\.\n.*Cannot reach echo/),
  });
});

test('the summary names each file that gave nothing and each kind of line that was skipped, with the reason', async () => {
  const { serve, echoctl, home } = await newMachine();
  await serve();
  const chats = join(home, '.gemini/tmp/shop/chats');
  cpSync(join(ROOT, 'apps/adapter-gemini/captures/transcripts/chats'), chats, { recursive: true });
  const files = {
    'session-a.jsonl': '',
    'session-b.jsonl': '{"sessionId":"b"}\n{"type":"novel\\u001b[2J"}\n',
    'session-c.jsonl': '{"sessionId":"c"}\n{"$set":{}}\n',
    'session-d.jsonl': 'oops\n',
    'session-e.json': '[]',
    'session-f.jsonl.bak': '{}',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(chats, name), text);

  const report = JSON.parse((await echoctl('import', 'gemini', '--json')).stdout);
  expect(report.skipped_files.map(({ path, reason }) => `${basename(path)}: ${reason}`).sort()).toEqual([
    'session-a.jsonl: it is empty',
    'session-b.jsonl: its lines were skipped (echo does not know this kind of line)',
    'session-c.jsonl: it holds no conversation',
    'session-d.jsonl: it could not be read',
    'session-e.json: it is not a transcript of this agent, or has no messages yet',
    expect.stringMatching(/^session-f.jsonl.bak: it may be a transcript/),
  ]);
  const { code, stdout, stderr } = await echoctl('import', 'gemini');
  expect(code).toBe(0);
  for (const name of Object.keys(files)) expect(stdout + stderr).toContain(name);
  expect(stdout).toMatch(
    /\n {2}1 × novel.*: echo does not know this kind of line\nPassed over \d+ lines of bookkeeping/,
  );
  expect(stdout).not.toContain('\u001b');
});

test('a compressed transcript counts once beside its plain copy, and a damaged archive is named', async () => {
  const { serve, echoctl, client, home } = await newMachine();
  await serve();
  const folder = join(home, '.codex/sessions');
  cpSync(join(ROOT, 'apps/adapter-codex/captures/cases/codex-zst'), folder, { recursive: true });
  const [plain, packed] = readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
  writeFileSync(`${plain}.gz`, gzipSync(readFileSync(plain)));
  writeFileSync(join(folder, 'rollout-cut.jsonl.zst'), readFileSync(packed).subarray(0, 100));

  expect(JSON.parse((await echoctl('import', 'codex', '--json')).stdout)).toMatchObject({
    sessions: 2,
    troubles: [expect.stringContaining('rollout-cut.jsonl.zst: its zstd data is damaged')],
  });
  expect((await client.sessions()).sessions.map(({ usage }) => usage.output_tokens)).toEqual([100, 100]);
});

test('no hook carries the decoders, which would slow its start', () => {
  const hooks = join(ROOT, 'dist/hooks');
  const carriers = readdirSync(hooks).filter((name) =>
    /gunzipSync|fzstd/.test(readFileSync(join(hooks, name), 'utf8')),
  );
  expect(carriers).toEqual([]);
});
