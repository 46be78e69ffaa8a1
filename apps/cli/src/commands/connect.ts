import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { DEFAULT_URL } from '@echo/client';
import { hookEndpoint, hookFileName, planConnect, readJsonObject, saveSettings } from '@echo/hook-kit';
import { AGENTS, type Agent, findAgent, type SettingsOptions, targetFor } from '../agents.ts';
import { configuration, hookConfiguration } from '../configuration.ts';
import { inDist } from '../dist.ts';
import { commandHint, print, progress } from '../output.ts';

interface ConnectOptions extends SettingsOptions {
  url?: string;
  token?: string;
}

export async function connect(name: string | undefined, options: ConnectOptions): Promise<void> {
  const saved = settingsToSave(options);
  const agents = name ? [findAgent(name)] : await offerFoundAgents();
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
  const target = targetFor(agent, options);
  const { label, notes } = agent.integration;
  const change = planConnect(target, inDist(`hooks/${hookFileName(agent.integration)}`));
  const hooks = `${Object.keys(change.handlers).length} hooks`;
  if (!options.dryRun) change.apply();

  if (!change.changed) print(`${label} is already connected in ${target.settingsPath}.`);
  else if (!options.dryRun) print(`Connected ${label}: added ${hooks} to ${target.settingsPath}.`);
  else {
    print(`Would add ${hooks} to ${target.settingsPath}:`);
    for (const [event, { command }] of Object.entries(change.handlers)) print(`  ${event.padEnd(18)} ${command}`);
  }
  for (const note of notes(readJsonObject(target.settingsPath), target.settingsPath)) print(note);
}

async function offerFoundAgents(): Promise<Agent[]> {
  const found = AGENTS.filter((agent) => existsSync(dirname(targetFor(agent, {}).settingsPath)));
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
