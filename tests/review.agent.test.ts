// From a new task to a review and a conflict, with Chromium and the real Claude Code, git and tmux.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { machineWithClaude } from './support/claude-code.ts';
import { CLAUDE, claudeVariables } from './support/claude-set-up.mjs';
import { button, openDashboard } from './support/dashboard.ts';
import { call, say } from './support/scripted-model.ts';
import { commitProject, prepareStarting } from './support/starting.ts';

const FILES = { 'prices.txt': 'tea 2\ncoffee 3\ncake 4\n', 'old.txt': 'Nothing reads this.\n' };
const fromFirstHunk = (diff) => diff.slice(diff.indexOf('@@')).trim();

function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), 'base64')]));
}

test("a task's changes equal git diff, a comment reaches the model, and a second agent raises a conflict", async () => {
  const main = [
    [say('Ready.')],
    [call('Bash', { command: "sed -i 's/coffee 3/coffee 5/' prices.txt && git rm -q old.txt" })],
    [say('Raised it.')],
    [say('I will look.')],
    [call('Bash', { command: "sed -i 's/coffee 3/coffee 1/' prices.txt" })],
    [say('Lowered it.')],
  ];
  const machine = await machineWithClaude({ main }, undefined, { flags: ['--steer'] });
  const { home, url, project, model, client, echoctl } = machine;
  const git = commitProject(machine, project, FILES);
  prepareStarting(machine, { claude: CLAUDE }, claudeVariables(home, model.url));
  const permissions = { defaultMode: 'default', allow: ['Bash'] };
  machine.changeSettings((settings) => Object.assign(settings, { permissions }));
  await machine.serve();
  await machine.interactive('Hello');
  await expect.poll(async () => (await client.sessions()).sessions[0]?.attention?.text).toBe('Ready.');
  const [{ session_id: other }] = (await client.sessions()).sessions;

  const page = await openDashboard((await echoctl('pair', '--local')).stdout.trim());
  await button(page, 'New task').click();
  await page.getByRole('dialog').getByLabel('Prompt').fill('Raise the price');
  await page.getByRole('dialog').getByLabel('In a new worktree').check();
  await button(page.getByRole('dialog'), 'Start').click();
  await page.waitForURL(/session=/);
  await page.locator('.centre').getByText('Raised it.').waitFor();
  const id = new URL(page.url()).searchParams.get('session');
  const { cwd } = await client.session(id);
  expect(cwd).not.toBe(project);

  const changes = async () => (await fetch(`${url}/sessions/${id}/changes`)).json();
  await expect.poll(changes).toMatchObject({ source: 'git', files: [{ status: 'deleted' }, { status: 'modified' }] });
  expect((await changes()).files.map(({ path, diff }) => [path, fromFirstHunk(diff)])).toEqual(
    ['old.txt', 'prices.txt'].map((path) => [path, fromFirstHunk(git('-C', cwd, 'diff', 'HEAD', '--', path))]),
  );

  const before = [contentsOf(project), contentsOf(cwd)];
  await page.getByRole('tab', { name: 'Changes' }).click();
  await button(page, 'Comment on line 2').click();
  await page.keyboard.type('Is five too much?');
  await button(page, 'Send 1 comment').click();
  await expect
    .poll(() => model.requests.join())
    .toContain('prices.txt, line 2:\\n```\\ncoffee 5\\n```\\nIs five too much?');
  await expect.poll(async () => (await client.session(id)).attention?.text).toBe('I will look.');

  expect((await echoctl('send', other, 'Lower the price')).code).toBe(0);
  await expect
    .poll(async () => (await client.session(id)).alerts)
    .toMatchObject([{ kind: 'conflict', text: expect.stringContaining('prices.txt') }]);
  // The second agent's edit is the only change to either worktree, or to .git.
  before[0]['prices.txt'] = btoa(FILES['prices.txt'].replace('3', '1'));
  expect([contentsOf(project), contentsOf(cwd)]).toEqual(before);
});
