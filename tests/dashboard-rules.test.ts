import { expect, test } from 'vitest';
import { button, cardOf, openDashboard, textOf } from './support/dashboard.ts';
import { newMachine } from './support/echoctl.ts';
import { ask, bash, dashboardWith } from './support/engines.ts';

test('in the demo, a card becomes a rule after its back-test, and the next run needs nobody', async () => {
  const machine = await newMachine();
  await machine.serve('--demo');
  const page = await openDashboard(`${machine.url}/?view=rules`, { reducedMotion: 'reduce' });
  await expect
    .poll(textOf(page.locator('.request', { hasText: 'git push --force' })))
    .toContain('rewrites remote history');
  const card = page.locator('.request.pending', { hasText: 'cargo test table::align' });
  await button(card, 'Always allow').click();

  const dialog = page.getByRole('dialog', { name: 'Always allow' });
  await expect.poll(textOf(dialog)).toMatch(/answered 4 of the last 7[\s\S]*denied 1 of them[\s\S]*live_site/);
  expect(await dialog.getByLabel(/^Command/).inputValue()).toBe('cargo test *');
  await dialog.getByLabel(/^Command/).fill('cargo test table*');
  await expect.poll(textOf(dialog)).toMatch(/answered 1 of[\s\S]*denied none/);
  await button(dialog, 'Allow, and add').click();

  const rules = page.getByRole('list', { name: 'Rules' });
  await expect.poll(textOf(rules)).toMatch(/cargo test table\*\s+in docs-site.*answered 1 request/);
  expect(await page.locator('.request', { hasText: 'cargo test' }).count()).toBe(0);
  await button(page.getByRole('list', { name: 'Suggestions' }), 'Add').click();
  await expect.poll(textOf(rules)).toContain('git diff *');
});

test('rules are written, edited and removed in their view, and a card says why it cannot have one', async () => {
  const { page, ids, post, outcomeOf } = await dashboardWith('/?view=rules', [ask('a', {}, bash('make > log'))]);
  await button(cardOf(page, ids[0]), 'Always allow').click();
  const dialog = page.getByRole('dialog');
  await expect.poll(textOf(dialog)).toContain('it redirects into a file');
  await page.keyboard.press('Escape');

  await button(page, 'New rule').click();
  await dialog.getByLabel('Effect').selectOption('deny');
  await dialog.getByLabel(/^Command/).fill('git push; ls');
  await expect.poll(textOf(dialog)).toContain('one plain command');
  expect(await button(dialog, 'Save').isDisabled()).toBe(true);
  await dialog.getByLabel(/^Command/).fill("git push '<b>' *");
  await button(dialog, 'Save').click();
  await button(page, "Edit git push '<b>'").click();
  await dialog.getByLabel(/^Command/).fill('git push *');
  await dialog.getByLabel('What the agent is told').fill('Open a pull request');
  await button(dialog, 'Save').click();
  await button(page, 'Remove git push *').waitFor();

  const [id] = await post(ask('a', {}, bash('git push origin main')));
  expect(await outcomeOf(id)).toMatchObject({ permission: false, reason: 'Open a pull request' });
  await button(page, 'Remove git push *').click();
  await expect
    .poll(textOf(page.locator('.rules')))
    .toMatch(/No rules yet[\s\S]*rule 2 removed[\s\S]*replaced rule 1[\s\S]*'<b>'/);
  expect(await page.locator('.request').count()).toBe(1);
});
