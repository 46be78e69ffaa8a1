import { join } from 'node:path';
import { DEFAULT_URL } from '@echo/client';
import { makeVisible } from '@echo/envelope';
import { probe, saveSettings, serverUrlOf } from '@echo/hook-kit';
import {
  AGENTS,
  type Agent,
  applyConnection,
  findAgent,
  installedAgents,
  type SettingsOptions,
  targetFor,
} from '../agents.ts';
import { configuration, hookConfiguration } from '../configuration.ts';
import { canAsk, confirm } from '../confirm.ts';
import { type Connection, findConnections } from '../connections.ts';
import { commandHint, print, printToStderr } from '../output.ts';
import { announceSteering, mentionSteering, warnOfConsentLeftBehind } from '../steering/advice.ts';
import { turnSteeringOff, turnSteeringOn } from '../steering/change-consent.ts';

interface ConnectOptions extends SettingsOptions {
  url?: string;
  token?: string;
  steer?: boolean;
}

export async function connect(name: string | undefined, options: ConnectOptions): Promise<void> {
  const { steer, project, dryRun } = options;
  const saves = Object.keys(settingsToSave(options)).length > 0;
  if (options.gate && !name) throw new Error(`--gate needs its agent: ${commandHint('connect gemini --gate')}`);
  const named = name ? [findAgent(name, options)] : undefined;
  // This comes first, so that a settings file that cannot be read never keeps steering on.
  if (steer === false) await turnSteeringOff(named ?? 'all', options);
  if (steer === false && !named && !saves && !project) return;

  const config = configuration();
  // With no agent named, --url, --token and --steer apply to the agents that are connected already.
  const existing = !named && !project && (saves || steer) ? findConnections(config) : [];
  const added = named ?? (existing.length > 0 ? [] : await offerFoundAgents(saves));
  const steered = steer ? [...new Set([...added, ...existing.map(({ agent }) => agent)])] : [];
  if (steer && steered.length === 0)
    throw new Error(`Steering was not turned on. Name its agent, as in: ${commandHint('connect claude-code --steer')}`);

  const earlierUrl = serverUrlOf(hookConfiguration(config.home));
  const url = options.url ?? earlierUrl;
  if (steer) for (const connection of existing) updateConnection(connection, options);
  await connectAgents(added, options);
  if (added.length > 0 && !dryRun)
    print(`After its next prompt, \`${commandHint('doctor')}\` says whether the agent ran echo's code.`);
  if (steer) {
    print('');
    for (const agent of steered) turnSteeringOn(agent, url, options);
    if (project) print('That holds for all its connected sessions on this machine, not only those of this project.');
    if (!dryRun) await announceSteering(steered, url);
  }
  if (steer === undefined && !dryRun) for (const agent of added) mentionSteering(agent);
  if (steer !== false) warnOfConsentLeftBehind(earlierUrl, url, steered);
}

export async function connectAgents(agents: Agent[], options: ConnectOptions): Promise<void> {
  const saved = settingsToSave(options);
  for (const agent of agents) connectAgent(agent, options);
  if (options.dryRun || agents.length + Object.keys(saved).length === 0) return;

  const { home } = configuration();
  if (Object.keys(saved).length > 0) {
    saveSettings(home, saved);
    print(`Saved ${Object.keys(saved).join(' and ')} in ${join(home, '.env')}.`);
  }
  const hooks = hookConfiguration(home);
  for (const [name, value] of Object.entries(saved))
    if (hooks.environment[name] !== value)
      printToStderr(`Warning: ${name} is set in this shell, and wins over that. Unset it.`);
  const report = await probe({ ...hooks, environment: { ...hooks.environment, ...saved } });
  if (!('failure' in report)) return;
  const { code, message } = report.failure;
  const needsToken =
    "The server does not take the hooks' token. Give --token its ECHO_INGEST_TOKEN, or else its ECHO_TOKEN.";
  printToStderr(`\n${/token/.test(code) ? needsToken : message} Events wait on disk until it takes them.`);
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
  const { label, planConnect, notes } = agent;
  const plan = planConnect(target);
  const { changed, addition, details } = plan;
  if (!options.dryRun && !applyConnection(agent, target, plan)) print(`Then check it with: ${commandHint('doctor')}`);
  else if (!changed) print(`${label} is already connected in ${target.settingsPath}.`);
  else if (!options.dryRun) print(`Connected ${label}: added ${addition} to ${target.settingsPath}.`);
  else print([`Would add ${addition} to ${target.settingsPath}:`, ...details].join('\n  '));
  if (options.project) print('That file holds paths of this machine: keep it out of git.');
  for (const note of notes(target)) print(note);
}

/** Settings that an earlier release wrote still work, but can lack what steering needs, such as Claude Code's mod. */
function updateConnection({ agent, target }: Connection, { dryRun }: ConnectOptions): void {
  const plan = agent.planConnect(target);
  if (!plan.changed || !plan.worksAlready || agent.asksForTrust) return;
  if (!dryRun && !applyConnection(agent, target, plan)) return;
  print(makeVisible(`${dryRun ? 'Would update' : 'Updated'} the hooks of ${agent.label} in ${target.settingsPath}.`));
  if (!dryRun) print(`Restart any ${agent.label} that is running, so that it loads them.`);
}

async function offerFoundAgents(mayFindNone: boolean): Promise<Agent[]> {
  const found = installedAgents(configuration().environment);
  const commands = (found.length > 0 ? found : AGENTS).map((agent) => `\n  ${commandHint(`connect ${agent.name}`)}`);
  const labels = found.map((agent) => agent.label).join(', ');
  const advice = `${labels ? `Found ${labels}. To connect` : "Found no agent's settings. To connect one anyway"}:${commands.join('')}`;
  if (!labels && !mayFindNone) throw new Error(advice);
  if (!labels || !canAsk()) {
    print(advice);
    return [];
  }
  const chosen: Agent[] = [];
  for (const agent of found) if (await confirm(`Connect ${agent.label}?`, true)) chosen.push(agent);
  return chosen;
}
