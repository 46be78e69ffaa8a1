// A working day from one dashboard, with Chromium and the real Claude Code, OpenCode, git and tmux.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '@echo/hook-kit';
import { expect, test } from 'vitest';
import { waitForRelay } from './support/agent-story.ts';
import { enterLine } from './support/claude-code.ts';
import { CLAUDE, claudeVariables, skipOnboarding } from './support/claude-set-up.mjs';
import { button, openDashboard, textOf } from './support/dashboard.ts';
import { claudeCode } from './support/drivers/claude-code.ts';
import { opencode } from './support/drivers/opencode.ts';
import { pendingRequests } from './support/echoctl.ts';
import { MIDDAY_ZONE } from './support/midday.ts';
import { machineWithOpenCode, OPENCODE } from './support/opencode.ts';
import { hold, withControls } from './support/scenarios/driver.ts';
import { say, startScriptedModel } from './support/scripted-model.ts';
import { commitProject, prepareStarting } from './support/starting.ts';

/** Both agents on one machine, and a repository. OpenCode asks about nothing, and Claude Code starts in auto mode. */
async function machineWithBoth(scripts) {
  const machine = withControls(await machineWithOpenCode(scripts.opencode, { bash: 'allow' }, '--steer'));
  const { home, project, url, variables } = machine;
  const claude = await startScriptedModel(scripts.claude);
  expect((await machine.echoctl('connect', 'claude-code', '--url', url, '--steer')).code).toBe(0);
  skipOnboarding(home, project);
  commitProject(machine, project, { 'prices.txt': 'tea 2\ncoffee 3\n', '.gitignore': '*.pid\n*.tmp\n' });
  const environment = { ...variables, ...claudeVariables(home, claude.url), TZ: MIDDAY_ZONE };
  const { tmux } = prepareStarting(machine, { claude: CLAUDE, opencode: OPENCODE }, environment);
  return { ...machine, claude, tmux };
}

test('a person starts, answers, reads, reviews, replies and stops from one page, through a restart', async () => {
  const machine = await machineWithBoth({
    opencode: {
      main: [[opencode.run('cat prices.txt')], [say('Shall I run the slow tests?')], [opencode.run(hold('tests'))]],
    },
    claude: {
      main: [
        // Auto mode asks instead of blocking a third call in a row.
        ...['npm run reprice', 'make prices', "sed -i 's/coffee 3/coffee 5/' prices.txt; npm -v"].map((command) => [
          { ...claudeCode.run(command), flagged: 'It changes live prices.' },
        ]),
        [say('Coffee now costs **five**.')],
        [say('Five is what the café next door asks.')],
      ],
    },
  });
  const { client, project } = machine;
  const sessionOf = async (kind) => (await client.sessions()).sessions.find(({ agent_kind }) => agent_kind === kind);
  const server = await machine.serve();
  await waitForRelay(machine);

  // A dashboard starts work only in a project that has had a session.
  machine.spawnEchoctl(['start', 'opencode', 'Check the shop'], { cwd: project });
  const page = await openDashboard((await machine.echoctl('pair', '--local')).stdout.trim());
  const [dialog, centre] = [page.getByRole('dialog'), page.locator('.centre')];
  const cardWith = (hasText) => page.locator('.card.pending', { hasText });
  await button(cardWith('Shall I run the slow tests?'), 'Read').waitFor();
  await button(page, 'New task').click();
  await dialog.getByLabel('Prompt').fill('Raise the price of coffee');
  await dialog.getByLabel('Agent').selectOption('Claude Code');
  await dialog.getByLabel('In a new worktree').check();
  await button(dialog, 'Start').click();
  await page.waitForURL(/session=/);

  // The request, and a reply that is not yet sent, outlast the server.
  await cardWith('sed -i').getByText('It changes live prices.').waitFor();
  await centre.locator('.conversation').getByText('Raise the price of coffee').waitFor();
  await cardWith('slow tests').getByLabel('Reply').fill('Yes, all of them');
  await server.stop();
  await page.getByText('The connection to echo is lost').waitFor();
  await machine.serve();
  await waitForRelay(machine);
  await page.locator('.connection.live').waitFor();
  await button(cardWith('sed -i'), 'Allow').click();
  await pendingRequests(client, 0);
  await expect.poll(() => sessionOf('claude-code')).toMatchObject({ attention: { kind: 'finished' } });
  await centre.getByText('Coffee now costs five.').waitFor();
  const { cwd } = await sessionOf('claude-code');
  const pricesIn = (folder) => readFileSync(join(folder, 'prices.txt'), 'utf8');
  expect([pricesIn(project), pricesIn(cwd)]).toEqual(['tea 2\ncoffee 3\n', 'tea 2\ncoffee 5\n']);

  // A command made the edit, so the page knows of it only once git has reported.
  await cardWith('Coffee now costs').getByText('1 file').waitFor();
  await button(cardWith('Coffee now costs'), 'Review').click();
  await button(centre, 'Comment on line 2').click();
  await page.keyboard.type('Why five?');
  await button(centre, 'Send 1 comment').click();
  await cardWith('café next door').waitFor({ state: 'attached' });
  expect(machine.claude.requests.join()).toContain('coffee 5\\n```\\nWhy five?');
  // The next turn changed no file, so it opens at its answer.
  await button(centre, 'Looks good, next').click();
  await centre.getByText('Shall I run the slow tests?').waitFor();
  await page.getByRole('tab', { name: 'Conversation', selected: true }).waitFor();
  await cardWith('café next door').waitFor({ state: 'detached' });

  // On a phone.
  await page.setViewportSize({ width: 390, height: 800 });
  await button(centre, /^Send$/).click();
  const pid = await machine.held('tests');
  expect(machine.heard()).toContain('Yes, all of them');
  await button(centre, /^Stop$/).click();
  await expect.poll(() => isRunning(pid)).toBe(false);
  await expect
    .poll(() => sessionOf('opencode'))
    .toMatchObject({ status: 'idle', last_turn: { status: 'interrupted' } });
  await button(page, '‹ Back').click();
  await page.getByText('Nobody is waiting for you.').waitFor({ state: 'attached' });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  // Today's cost has both agents, and agrees with their sessions to the cent.
  await page.setViewportSize({ width: 1100, height: 700 });
  await button(page, 'Today').click();
  async function costs() {
    const each = (await client.sessions()).sessions.map(({ usage }) => usage.cost_usd);
    const shown = Number((await textOf(page.locator('.headlines dd').first())()).slice('$'.length));
    return { priced: each.filter((cost) => cost > 0).length, isSum: Math.abs(each[0] + each[1] - shown) < 0.006 };
  }
  await expect.poll(costs).toEqual({ priced: 2, isSum: true });
  await expect
    .poll(textOf(page.getByRole('region', { name: 'By agent', exact: true })))
    .toMatch(/OpenCode.*Claude Code/s);

  // After /clear, the ended session leads to the one that has taken its terminal.
  const cleared = await sessionOf('claude-code');
  const keys = (...words) => machine.tmux('send-keys', '-t', cleared.terminal, ...words);
  const screen = () => machine.tmux('capture-pane', '-p', '-t', cleared.terminal);
  await page.locator('.session-list').getByRole('button', { name: 'Raise the price' }).click();
  await enterLine({ type: (text) => keys('-l', text), press: keys, screen }, '/clear');
  await button(centre, 'New session in shop').click();
  await centre.getByRole('textbox', { name: 'Message' }).waitFor();
  expect(page.url()).not.toContain(cleared.session_id);
});
