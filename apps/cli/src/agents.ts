import { existsSync } from 'node:fs';
import * as claudeCode from '@echo/adapter-claude-code';
import * as codex from '@echo/adapter-codex';
import * as gemini from '@echo/adapter-gemini';
import { openCode } from '@echo/adapter-opencode';
import type { Environment, History, HookProgram, Integration, Target } from '@echo/hook-kit';
import { configuration } from './configuration.ts';
import { inDist } from './dist.ts';
import { printToStderr } from './output.ts';

export interface Agent {
  integration: Integration;
  /** Absent for an agent that loads a plugin, and runs no hook command. */
  hook?: HookProgram;
  /** For an agent whose hooks cannot allow: the one that holds its calls. */
  gate?: HookProgram;
  history?: History;
}

export interface SettingsOptions {
  project?: boolean;
  dryRun?: boolean;
  gate?: boolean;
}

export const AGENTS: Agent[] = [
  {
    integration: claudeCode.claudeCode,
    hook: { handler: claudeCode.handleHook },
    history: claudeCode.claudeCodeHistory,
  },
  { integration: codex.codex, hook: { handler: codex.handleHook }, history: codex.codexHistory },
  {
    integration: gemini.gemini,
    hook: gemini.watchingHook,
    gate: gemini.gatingHook,
    history: gemini.geminiHistory,
  },
  { integration: openCode },
];

const OTHER_NAMES = new Map([
  ['claude', 'claude-code'],
  ['gemini-cli', 'gemini'],
]);

/** Those that have been used on this machine. */
export function installedAgents(environment: Environment): Agent[] {
  return AGENTS.filter(({ integration }) => existsSync(integration.folder(environment)));
}

export function isAgent(name: string): boolean {
  return OTHER_NAMES.has(name) || AGENTS.some(({ integration }) => integration.name === name);
}

export function findAgent(name: string, { gate }: SettingsOptions = {}): Agent {
  const agent = AGENTS.find(({ integration }) => integration.name === (OTHER_NAMES.get(name) ?? name));
  const known = AGENTS.map(({ integration }) => integration.name).join(', ');
  if (!agent) throw new Error(`echo has no adapter for "${name}". It has: ${known}.`);
  if (gate && !agent.gate) throw new Error(`${agent.integration.label} needs no --gate: echo can answer it as it is.`);
  return agent;
}

/** Makes a change to an agent's settings, and warns if that has taken a protection away. */
export function applyChange({ safeguard }: Integration, target: Target, apply: () => void): void {
  const warning = safeguard?.(target);
  apply();
  if (warning && !safeguard?.(target)) printToStderr(`Warning: ${warning}`);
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
