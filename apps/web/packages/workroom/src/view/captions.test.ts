import { expect, test } from 'vitest';
import { nameTag } from './captions.ts';

function tagOf(kind, summaries, agentId) {
  const activity = { kind, summary: 'at work', since: 0 };
  const session = { title: 'Fix the tax', activity, alerts: summaries.map((summary) => ({ summary })) };
  return nameTag({ session, agent: session, agentId }, 0);
}

test('a label says what is wrong, unless its agent needs you or is a sub-agent', () => {
  expect(tagOf('edit', ['stuck on make'])).toEqual({ tone: 'trouble', title: 'Fix the tax', text: 'stuck on make' });
  expect(tagOf('edit', ['over its $5 budget', `stuck on ${'a'.repeat(50)}`]).text).toMatch(/^stuck on a+… \+1$/);
  expect(tagOf('wait', ['stuck on make'])).toMatchObject({ tone: 'needs-you', title: 'at work' });
  expect(tagOf('edit', ['stuck on make'], 'helper').text).toBe('↳ at work');
});
