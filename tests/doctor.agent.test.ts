import { expect, test } from 'vitest';
import { machineWithClaude } from './support/claude-code.ts';

test('doctor ticks the mod only once the real Claude Code has loaded it', async () => {
  const { echoctl, headless } = await machineWithClaude({ main: [] });
  const findings = async () => (await echoctl('doctor')).stdout.match(/^.*echo's (?:hooks|mod)\b.*$/gm).join('\n');
  expect(await findings()).toMatch(/^· +It has not been seen to run echo's hooks since .* ago\.$/);

  // As with an administrator's policy, no file that echo reads says that the mod is off.
  await headless('Hello', '--settings', '{"enabledPlugins":{"echo@echo-workroom":false}}').done;
  expect(await findings()).toMatch(/^✓ +It ran echo's hooks .*\n! +It was used .* but did not load echo's mod\.$/);

  await headless('Hello').done;
  await expect.poll(findings).toMatch(/^✓ +It ran echo's hooks .*\n✓ +It ran echo's mod /);
});
