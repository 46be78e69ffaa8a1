import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answerNext, hasFile } from './support/agent-story.ts';
import { pendingRequests } from './support/echoctl.ts';
import { KEY, machineWithAgent, use } from './support/own-agent.ts';

const prompts = ({ model }) => model.requests.map(({ messages }) => messages.at(-1).content);
const touch = (name) => use('run_command', { command: `touch ${name}` });

test('lines, pastes, history and Ctrl+C', async () => {
  const machine = await machineWithAgent(['One.', 'Two.', 'Three.', 'Four.', () => {}]);
  const chat = machine.inTerminal(...machine.flags);
  await chat.isReady();
  chat.type('first');
  chat.press('C-j');
  chat.type('second');
  chat.press('Enter');
  await chat.shows(/One\.\s+Done\. Nothing was changed\.\n1 step · 0 tools · [\d.]+ s/);

  await chat.isReady();
  chat.paste('/quit');
  chat.press('Enter');
  await chat.shows('Two.');
  await chat.isReady();
  const long = `/new\n${'a line\n'.repeat(30)}/quit`;
  chat.paste(long);
  chat.press('Enter');
  await chat.shows('Three.');
  await chat.enter(' private');
  await chat.shows('Four.');

  await chat.isReady();
  chat.press('Up');
  chat.press('Enter');
  await expect.poll(() => prompts(machine)).toEqual(['first\nsecond', '/quit', long, 'private', long]);
  chat.press('C-c');
  await chat.shows('The turn was cancelled.');
  await chat.isReady();
  chat.press('C-c');
  await chat.shows('exit code 130');
  const history = readFileSync(join(machine.home, '.echo/history.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);
  const entry = (text) => ({ text, timestamp: expect.any(Number), workspace: machine.project });
  expect(history).toEqual([entry('first\nsecond'), entry(long)]);
});

test('local commands never reach the model', async () => {
  const machine = await machineWithAgent(['One.', use('read_file', { path: '../shop/notes.txt' }), 'Two.']);
  mkdirSync(join(machine.home, 'site/src'), { recursive: true });
  const chat = machine.inTerminal('chat', ...machine.flags);
  const command = (line, shown) => chat.enter(line).then(() => chat.shows(shown));
  await command('hello', 'One.');
  const [, id] = /session (\w{8}) /.exec(chat.screen());
  await chat.isReady();
  chat.type('/statu');
  await chat.shows('The session and its settings');
  chat.press('Tab');
  chat.press('Enter');
  await chat.shows(new RegExp(`Session +${id}\\n`));
  await command('/clear', /^\s*─+\s+─+\s*$/);
  await command('/stats', /100 tokens in, 10 out/);
  await command('/nothing', 'There is no command /nothing');
  await command('/help', '/workspace <path>');
  await command('/model refresh', '2 models');
  await command('/models', 'large');
  chat.type('lar');
  await chat.shows('1 match');
  chat.press('Enter');
  await chat.shows('The model is large.');
  await command('/safety full-access', '[y/N]');
  chat.press('Enter');
  await chat.shows('> balanced');
  await command('/ls', 'notes.txt');
  await command('/extensions pdf', 'There is no extension pdf');
  await command('/workspace /etc', 'no workspace');
  await command('/workspace ../site', /The workspace is .*site/);
  await command('/tree', 'src/');
  await command('/new', new RegExp(`session (?!${id})`));
  await command('again', 'outside the workspace');
  await command('/exit', 'exit code 0');
  expect(machine.model.requests.map(({ model, messages }) => `${model} ${messages.length}`)).toEqual([
    'small 2',
    'large 2',
    'large 4',
  ]);
});

test('an approval shows the diff or command, defaults to No, and the first answer wins', async () => {
  const edit = use('edit_file', { path: 'notes.txt', old_text: 'old', new_text: 'new\x1b[2K' });
  const machine = await machineWithAgent([edit, touch('here'), touch('there')]);
  await machine.serve();
  const chat = machine.inTerminal('chat', '--safety-mode', 'safe', ...machine.flags);
  await chat.enter('Go');
  await chat.shows(/-old\n +\+new⟨U\+001B⟩\[2K\n +Allow edit_file\? \[y\/N\]/);
  chat.press('Enter');
  await chat.shows(/touch here\n +Allow run_command\?/);
  await expect.poll(machine.client.requests).toMatchObject([{ tool: { command: 'touch here' } }]);
  chat.type('y');
  chat.press('Enter');
  await expect.poll(machine.client.requests).toMatchObject([{ tool: { command: 'touch there' } }]);
  await answerNext(machine, {}, { permission: true });
  await chat.shows(/Allowed in echo.*Not done\. edit_file on .* was refused/s);
  await expect
    .poll(async () => (await machine.client.events({ event_type: 'turn.end' })).events)
    .toMatchObject([{ status: 'error', payload: { ending: 'refused' } }]);
  await pendingRequests(machine.client, 0);
  expect([
    readFileSync(join(machine.project, 'notes.txt'), 'utf8'),
    hasFile(machine, 'here'),
    hasFile(machine, 'there'),
  ]).toEqual(['old\n', true, true]);
  await chat.enter('/quit');
  await chat.shows('exit code 0');
});

test('a message that is being typed when an approval appears does not allow it, even if it ends in y', async () => {
  const held = {};
  const machine = await machineWithAgent([(response) => Object.assign(held, { response }), touch('here')]);
  const chat = machine.inTerminal('chat', '--safety-mode', 'safe', ...machine.flags);
  await chat.enter('Go');
  await expect.poll(() => held.response).toBeDefined();
  chat.type('then deplo');
  await chat.shows('then deplo');
  // The agent tries again after this failure, and the next reply asks to run the command.
  held.response.writeHead(503).end();
  await chat.shows(/Allow run_command\? \[y\/N\]/);
  chat.type('y');
  chat.press('Enter');
  await chat.shows(/Please answer again\.\s+Allow run_command/);
  expect(hasFile(machine, 'here')).toBe(false);
  chat.type('y');
  chat.press('Enter');
  await expect.poll(() => hasFile(machine, 'here')).toBe(true);
});

test('the wizard writes its file at the last confirmation, and never the key', async () => {
  const machine = await machineWithAgent();
  const path = join(machine.home, '.echo/config.json');
  const wizard = machine.inTerminal('config');
  async function answer(question, ...keys) {
    await wizard.shows(new RegExp(`◆ +${question}`));
    for (const key of [...keys, 'Enter']) wizard.press(key);
  }
  await answer('Provider', 'Down');
  await answer('Base URL', machine.model.url);
  await answer('Model catalogue');
  await answer('Model\\n', 'Down');
  await answer('Safety mode', 'Up');
  await answer('Default workspace', machine.project);
  await wizard.shows('Save to');
  expect([existsSync(path), wizard.screen().includes(KEY)]).toEqual([false, false]);
  await answer('Save to');
  await wizard.shows('exit code 0');
  const saved = {
    provider: 'openai',
    base_url: machine.model.url,
    model: 'small',
    safety_mode: 'safe',
    workspace: machine.project,
  };
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(saved);
});

test('a chat that could not be saved does not offer to resume', async () => {
  const machine = await machineWithAgent(['One.']);
  mkdirSync(join(machine.home, '.echo'), { recursive: true });
  writeFileSync(join(machine.home, '.echo/agent-sessions'), '');
  const chat = machine.inTerminal(...machine.flags);
  await chat.enter('Go');
  await chat.shows(/the session is not saved.*Done\./s);
  await chat.enter('/exit');
  await chat.shows(/^(?!.*To go on).*exit code 0/s);
});
