import { planDisconnect } from '@echo/hook-kit';
import { findAgent, type SettingsOptions, targetFor } from '../agents.ts';
import { print } from '../output.ts';

export function disconnect(name: string, options: SettingsOptions): void {
  const target = targetFor(findAgent(name), options);
  const { integration, settingsPath } = target;
  const change = planDisconnect(target);
  if (!change.changed) print(`${settingsPath} has none of echo's hooks.`);
  else if (options.dryRun) print(`Would remove echo's hooks from ${settingsPath}.`);
  else {
    change.apply();
    print(`Disconnected ${integration.label}: removed echo's hooks from ${settingsPath}.`);
  }
}
