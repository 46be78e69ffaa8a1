import { execSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText } from '@echo/envelope';
import { temporaryFolder } from '@echo/envelope/testing';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { commandHooks } from './command-hooks.ts';
import { hookCommand } from './hook-command.ts';

const FOREIGN = { matcher: 'Bash', hooks: [{ type: 'command', command: 'other-tool' }] };
const SETTINGS = { model: 'zoë', hooks: { Stop: [FOREIGN] }, env: {} };
const layout = {
  name: 'test',
  handlers(hookPath) {
    const handler = { type: 'command', command: hookCommand(hookPath) };
    return { Stop: handler, PreToolUse: handler };
  },
};

function setUp(content, homeName = 'home', allowsComments = false) {
  const { planConnect, planDisconnect } = commandHooks({ ...layout, allowsComments });
  const folder = temporaryFolder();
  const path = join(folder, 'settings.json');
  const bundled = join(folder, 'echo-hook-test.cjs');
  writeFileSync(bundled, 'console.log("ran")');
  if (content !== undefined) writeFileSync(path, content);
  const target = { bundledHooks: folder, settingsPath: path, home: join(folder, homeName) };
  return {
    path,
    target,
    connect: (changes) => planConnect({ ...target, ...changes }).apply(),
    disconnect: () => planDisconnect(target).apply(),
    settings: () => JSON.parse(decodeText(readFileSync(path))),
  };
}

test.each([
  ['two spaces', `${JSON.stringify(SETTINGS, null, 2)}\n`],
  ['one line', JSON.stringify(SETTINGS)],
  ['a BOM, tabs and CRLF', `\uFEFF${JSON.stringify(SETTINGS, null, '\t').replaceAll('\n', '\r\n')}\r\n`],
  ['UTF-16', Buffer.from(`\uFEFF${JSON.stringify(SETTINGS, null, 4)}`, 'utf16le')],
  ['nothing in it', '{}\n'],
  ['empty lists of its own', '{ "hooks": { "Stop": [] } }'],
])('a file with %s keeps what it had, and ends byte for byte as it began', (_, content) => {
  const { path, connect, disconnect, settings } = setUp(content);
  const before = settings();
  connect();
  const connected = readFileSync(path);
  const ours = { hooks: [{ type: 'command', command: expect.stringContaining('echo-hook-test.cjs') }] };
  expect(settings()).toEqual({ ...before, hooks: { Stop: [...(before.hooks?.Stop ?? []), ours], PreToolUse: [ours] } });
  connect();
  expect(readFileSync(path)).toEqual(connected);
  disconnect();
  expect(readFileSync(path)).toEqual(Buffer.from(content));
});

test("new lines follow the file's own style", () => {
  const { path, connect } = setUp(JSON.stringify(SETTINGS, null, '\t').replaceAll('\n', '\r\n'));
  connect();
  const text = readFileSync(path, 'utf8');
  expect(text).toBe(JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n'));
});

test('a file that connect made is removed again', () => {
  const { path, connect, disconnect } = setUp();
  connect();
  expect(existsSync(path)).toBe(true);
  disconnect();
  expect(existsSync(path)).toBe(false);
});

test('a symlink stays one, and its target keeps its mode', () => {
  const { path, connect, settings } = setUp();
  writeFileSync(`${path}.real`, '{}');
  chmodSync(`${path}.real`, 0o664);
  symlinkSync(`${path}.real`, path);
  connect();
  expect([lstatSync(path).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o664]);
  expect(Object.keys(settings().hooks)).toEqual(['Stop', 'PreToolUse']);
});

test("a moved home replaces the entries, and a handler that was put beside echo's survives", () => {
  const { path, target, connect, disconnect, settings } = setUp('{}');
  connect();
  connect({ home: `${target.home}-moved` });
  const edited = settings();
  expect(edited.hooks.Stop).toEqual([{ hooks: [{ type: 'command', command: expect.stringContaining('home-moved') }] }]);
  edited.hooks.Stop[0].hooks.push(...FOREIGN.hooks);
  writeFileSync(path, JSON.stringify(edited));
  disconnect();
  expect(settings()).toEqual({ hooks: { Stop: [{ hooks: FOREIGN.hooks }] } });
});

test.each([
  ['{\n  "a": 1\n  "b": 2\n}', 'line 3, column 3: not valid JSON (comma expected)'],
  ['{"a": 1,}', 'line 1, column 9'],
  ['[]', 'must be an object'],
  ['{"hooks": []}', '"hooks" must be an object'],
  ['{"hooks": {"Stop": {}}}', '"Stop" must be a list'],
  ['{"hooks": {}, "hooks": {}}', '"hooks" appears twice'],
  [Buffer.from('{"a": "zoë"}', 'latin1'), 'not valid UTF-8'],
])('%s is refused, and its bytes are unchanged', (content, message) => {
  const { path, connect } = setUp(content);
  expect(connect).toThrow(message);
  expect(readFileSync(path)).toEqual(Buffer.from(content));
});

test('the command runs from a home with spaces, accents and quotes in it', () => {
  const { connect, settings } = setUp('{}', `zoë li's "$home"`);
  connect();
  expect(execSync(settings().hooks.Stop[0].hooks[0].command, { encoding: 'utf8' })).toBe('ran\n');
  expect(hookCommand('C:\\Users\\Zoë Li\\hook.cjs', { platform: 'win32' })).toContain("'C:/Users/Zoë Li/hook.cjs'");
});

test("without echo's Node the command takes the agent's, and with none that works, or no hook, it is silent", () => {
  const [folder, tooOld] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(join(folder, 'hook.cjs'), 'console.log("ran")');
  writeFileSync(join(tooOld, 'node'), '#!/bin/sh\necho SyntaxError >&2; exit 2', { mode: 0o755 });
  symlinkSync('/gone/node', join(folder, 'node'));
  const run = (name, PATH) =>
    execSync(`(${hookCommand(join(folder, name))}) 2>&1`, { encoding: 'utf8', env: { PATH } });
  const own = dirname(process.execPath);
  expect([run('hook.cjs', own), run('hook.cjs', tooOld), run('hook.cjs', '/gone'), run('gone.cjs', own)]).toEqual([
    'ran\n',
    '',
    '',
    '',
  ]);
});

test.each([
  ['after the last member', '{\n  "theme": "dark" // at night, "dark"\n}\n'],
  ['alone in the file', '// Mine\n{\n  // nothing, yet\n}\n'],
  ['alone in a list', '{ "hooks": { "Stop": [ /* later, maybe */ ] } }'],
])('where comments are allowed, one %s survives connecting and disconnecting', (_, content) => {
  const { path, connect, disconnect } = setUp(content, 'home', true);
  connect();
  expect(parse(readFileSync(path, 'utf8')).hooks.Stop).toHaveLength(1);
  disconnect();
  expect(readFileSync(path, 'utf8')).toBe(content);
});

test("a comment written just before echo's entry outlives the entry", () => {
  const { path, connect, disconnect } = setUp('{\n  "theme": "dark"\n}\n', 'home', true);
  connect();
  writeFileSync(path, readFileSync(path, 'utf8').replace('"dark",', '"dark", // keep, please'));
  disconnect();
  expect(readFileSync(path, 'utf8')).toMatch(/^{\n {2}"theme": "dark" \/\/ keep, please\n\s*}\n$/);
});

test.each([
  ['prints a decision', 'console.log("{}")', '{}'],
  ['prints nothing', '', 'ask'],
  ['prints something else first', 'console.log("hello\\n{}")', 'ask'],
  ['is killed', 'process.kill(process.pid, "SIGKILL")', 'ask'],
])('a gate that %s gives a decision all the same, whatever NODE_OPTIONS preloads', (_, script, expected) => {
  const [hook, noise] = ['hook.cjs', 'noise.cjs'].map((name) => join(temporaryFolder(), name));
  writeFileSync(hook, script);
  writeFileSync(noise, 'console.log("preloaded")');
  const options = {
    encoding: 'utf8',
    stdio: 'pipe',
    env: { PATH: dirname(process.execPath), NODE_OPTIONS: `-r ${noise}` },
  };
  expect(execSync(hookCommand(hook, { otherwise: 'ask' }), options).trim()).toBe(expected);
});
