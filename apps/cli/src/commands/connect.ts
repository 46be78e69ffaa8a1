import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { DEFAULT_URL } from '@echo/client';
import { hookEndpoint, saveSettings } from '@echo/hook-kit';
import { AGENTS, type Agent, applyChange, findAgent, type SettingsOptions, targetFor } from '../agents.ts';
import { configuration, hookConfiguration } from '../configuration.ts';
import { commandHint, print, progress } from '../output.ts';

interface ConnectOptions extends SettingsOptions {
  url?: string;
  token?: string;
}

export async function connect(name: string | undefined, options: ConnectOptions): Promise<void> {
  const saved = settingsToSave(options);
  if (options.gate && !name) throw new Error(`--gate needs its agent: ${commandHint('connect gemini --gate')}`);
  const agents = name ? [findAgent(name, options)] : await offerFoundAgents();
  for (const agent of agents) connectAgent(agent, options);
  if (agents.length === 0 || options.dryRun) return;

  const { home } = configuration();
  if (Object.keys(saved).length > 0) {
    saveSettings(home, saved);
    print(`Saved ${Object.keys(saved).join(' and ')} in ${join(home, '.env')}.`);
  }
  await checkServer(home);
}

function settingsToSave({ url, token }: ConnectOptions): Record<string, string> {
  if (url !== undefined && !(/^https?:\/\/\S+$/i.test(url) && URL.canParse(url))) {
    throw new Error(`--url must look like ${DEFAULT_URL}.`);
  }
  if (token !== undefined && !/^[!-~]+$/.test(token))
    throw new Error('--token must be printable ASCII with no spaces.');
  return { ...(url && { ECHO_URL: url }), ...(token && { ECHO_HOOK_TOKEN: token }) };
}

function connectAgent(agent: Agent, options: ConnectOptions): void {
  const target = targetFor(agent.integration, options);
  const { label, planConnect, notes } = agent.integration;
  const { changed, addition, details, apply } = planConnect(target);
  if (!options.dryRun) applyChange(agent.integration, target, apply);

  if (!changed) print(`${label} is already connected in ${target.settingsPath}.`);
  else if (!options.dryRun) print(`Connected ${label}: added ${addition} to ${target.settingsPath}.`);
  else print([`Would add ${addition} to ${target.settingsPath}:`, ...details].join('\n  '));
  if (options.project) print('That file holds paths of this machine: keep it out of git.');
  for (const note of notes(target)) print(note);
}

async function offerFoundAgents(): Promise<Agent[]> {
  const { environment } = configuration();
  const found = AGENTS.filter((agent) => existsSync(agent.integration.folder(environment)));
  const commands = (found.length > 0 ? found : AGENTS).map(({ integration }) =>
    commandHint(`connect ${integration.name}`),
  );
  if (found.length === 0) throw new Error(`Found no agent's settings. To connect one anyway: ${commands.join(', ')}`);
  if (!process.stdin.isTTY) {
    print(`Found ${found.map(({ integration }) => integration.label).join(', ')}. To connect: ${commands.join(', ')}`);
    return [];
  }
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const chosen: Agent[] = [];
  for (const agent of found) {
    if (/^(?:y|yes|)$/i.test((await prompt.question(`Connect ${agent.integration.label}? [Y/n] `)).trim()))
      chosen.push(agent);
  }
  prompt.close();
  return chosen;
}

/** Calls the server as a hook would. */
async function checkServer(home: string): Promise<void> {
  try {
    await hookEndpoint(hookConfiguration(home)).call('POST', '/events/batch', { body: [], timeoutMs: 1500 });
  } catch (error) {
    progress(`\n${error instanceof Error ? error.message : error} Events wait on disk until it takes them.`);
  }
}
