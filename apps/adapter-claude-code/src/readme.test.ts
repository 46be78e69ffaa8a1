import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handlersFor } from './integration.ts';

test('the settings to paste are the ones that connect writes', () => {
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
  const [minimal, full] = Array.from(readme.matchAll(/```json\n(.*?)```/gs), ([, json]) => JSON.parse(json).hooks);
  const handlers = Object.entries(handlersFor('echoctl hook claude-code'));
  expect(full).toEqual(Object.fromEntries(handlers.map(([event, handler]) => [event, [{ hooks: [handler] }]])));
  expect(full).toMatchObject(minimal);
});
