import { expect, test } from 'vitest';
import { currentLimits } from './limits.ts';

const limit = (used_percent, ends_at) => ({ used_percent, ends_at });
const agent = (agent_kind, ...limits) => ({ agent_kind, limits });

test('the fullest limit comes first, and a window that has reset is left out', () => {
  const reported = [agent('claude-code', limit(50, 9)), agent('codex', limit(10, 5), limit(70, 2))];
  expect(currentLimits(reported, 1)).toEqual([agent('codex', limit(70, 2), limit(10, 5)), reported[0]]);
  expect(currentLimits(reported, 2)).toEqual([reported[0], agent('codex', limit(10, 5))]);
  expect(currentLimits(reported, 9)).toEqual([]);
});
