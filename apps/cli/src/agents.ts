import { claudeCode, handleHook } from '@echo/adapter-claude-code';
import type { HookHandler, Integration, Target } from '@echo/hook-kit';
import { configuration } from './configuration.ts';
import { inDist } from './dist.ts';

export interface Agent {
  integration: Integration;
  handler: HookHandler;
}

export interface SettingsOptions {
  project?: boolean;
  dryRun?: boolean;
  gate?: boolean;
}

export const AGENTS: Agent[] = [{ integration: claudeCode, handler: handleHook }];

export function findAgent(name: string): Agent {
  const agent = AGENTS.find(({ integration }) => integration.name === name);
  if (agent) return agent;
  const known = AGENTS.map(({ integration }) => integration.name).join(', ');
  throw new Error(`echo has no adapter for "${name}". It has: ${known}.`);
}

export function targetFor(integration: Integration, { project, gate }: SettingsOptions): Target {
  const { home, environment } = configuration();
  return {
    home,
    gate,
    bundledHooks: inDist('hooks'),
    settingsPath: integration.settingsPath(environment, project ? process.cwd() : undefined),
  };
}
