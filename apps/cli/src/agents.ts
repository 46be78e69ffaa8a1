import * as claudeCode from '@echo/adapter-claude-code';
import * as codex from '@echo/adapter-codex';
import * as gemini from '@echo/adapter-gemini';
import { openCode } from '@echo/adapter-opencode';
import type { JsonObject } from '@echo/envelope';
import type { History, HookHandler, Integration, Target } from '@echo/hook-kit';
import { configuration } from './configuration.ts';
import { inDist } from './dist.ts';

export interface Agent {
  integration: Integration;
  /** Absent for an agent that loads a plugin, and runs no hook command. */
  handler?: HookHandler;
  /** For an agent whose hooks cannot allow: the handler that holds its calls, and what it prints when it fails. */
  gate?: { handler: HookHandler; otherwise: JsonObject };
  history?: History;
}

export interface SettingsOptions {
  project?: boolean;
  dryRun?: boolean;
  gate?: boolean;
}

export const AGENTS: Agent[] = [
  { integration: claudeCode.claudeCode, handler: claudeCode.handleHook, history: claudeCode.claudeCodeHistory },
  { integration: codex.codex, handler: codex.handleHook, history: codex.codexHistory },
  {
    integration: gemini.gemini,
    handler: gemini.handleHook,
    gate: { handler: gemini.handleGatedHook, otherwise: gemini.ASK_IN_TERMINAL },
    history: gemini.geminiHistory,
  },
  { integration: openCode },
];

const OTHER_NAMES = new Map([
  ['claude', 'claude-code'],
  ['gemini-cli', 'gemini'],
]);

export function findAgent(name: string, { gate }: SettingsOptions = {}): Agent {
  const agent = AGENTS.find(({ integration }) => integration.name === (OTHER_NAMES.get(name) ?? name));
  const known = AGENTS.map(({ integration }) => integration.name).join(', ');
  if (!agent) throw new Error(`echo has no adapter for "${name}". It has: ${known}.`);
  if (gate && !agent.gate) throw new Error(`${agent.integration.label} needs no --gate: echo can answer it as it is.`);
  return agent;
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
