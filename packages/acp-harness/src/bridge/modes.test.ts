import { expect, test } from 'vitest';
import { isAllowedByMode } from './modes.ts';

test.each([
  [['/work/a.ts'], true],
  [['/work/a.ts', '/elsewhere/b.ts'], false],
  [['/work/.git/config'], false],
  [[], false],
])('allow-edits, for an edit of %j: %s', (paths, isAllowed) => {
  const fields = { kind: 'edit', locations: paths.map((path) => ({ path })) };
  expect(isAllowedByMode('allow-edits', { fields }, '/work')).toBe(isAllowed);
});
