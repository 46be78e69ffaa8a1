import { applyChange, findAgent, type SettingsOptions, targetFor } from '../agents.ts';
import { print } from '../output.ts';

export function disconnect(name: string, options: SettingsOptions): void {
  const { integration } = findAgent(name);
  const target = targetFor(integration, options);
  const { settingsPath } = target;
  const change = integration.planDisconnect(target);
  // Also with nothing to remove, so that `doctor` no longer misses them.
  if (!options.dryRun) applyChange(integration, target, change.apply);
  if (!change.changed) print(`${settingsPath} has none of echo's hooks.`);
  else if (options.dryRun) print(`Would remove echo's hooks from ${settingsPath}.`);
  else print(`Disconnected ${integration.label}: removed echo's hooks from ${settingsPath}.`);
}
