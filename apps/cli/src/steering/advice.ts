// What the user is told about steering, after a change to an agent's connection.
import { consentFor } from '@echo/hook-kit';
import { refreshRelay } from '@echo/relay';
import { AGENTS, type Agent } from '../agents.ts';
import { isSameServer, uncheckedConfiguration } from '../configuration.ts';
import { commandHint, print, printToStderr } from '../output.ts';
import { findRunningServer } from '../running-server.ts';
import { commandsOf, steeredServers } from './change-consent.ts';

/** Tells the relay that steering has been turned on, and the user what to do next. */
export async function announceSteering(agents: Agent[], url: string): Promise<void> {
  print("A message can run code as you, so the server takes one only from a sender that has this machine's key.");
  const named = agents.length === 1 ? `${agents[0]?.name} ` : '';
  print(`  Give a browser the key:  ${commandHint('pair --local')}`);
  print(`  Or steer from here:      ${commandHint('send <session> "…"')}`);
  print(`  Turn it off again:       ${commandHint(`connect ${named}--no-steer`)}`);
  await wakeRelay(url);
}

/** Tells the relay that steering has been turned on. If no relay will run, tells the user how to start one. */
export async function wakeRelay(url: string): Promise<void> {
  const config = uncheckedConfiguration();
  if (await refreshRelay(config.home)) return;
  const ownServer = await findRunningServer(config);
  if (ownServer && isSameServer(ownServer, url)) return;
  const start = `${commandHint('relay')}, or ${commandHint('service install --relay')}`;
  print(`No relay is running to carry the commands. \`serve\` runs one. If the server is elsewhere, run: ${start}`);
}

export function mentionSteering(agent: Agent): void {
  if (steeredServers(uncheckedConfiguration().home, agent).length > 0) return;
  print(`To let echo send ${agent.label} ${commandsOf(agent)}: ${commandHint(`connect ${agent.name} --steer`)}`);
}

/** Consent holds for one address. `renewed` are the agents for which the same command gives it at the new one. */
export function warnOfConsentLeftBehind(from: string, to: string, renewed: Agent[] = []): void {
  const { home } = uncheckedConfiguration();
  const [had = [], has = []] = [from, to].map((url) => consentFor(home, url)?.agents);
  for (const agent of AGENTS) {
    if (!had.includes(agent.name) || has.includes(agent.name) || renewed.includes(agent)) continue;
    const turnOn = commandHint(`connect ${agent.name} --steer`);
    printToStderr(`You let only ${from} steer ${agent.label}, so ${to} cannot. To allow that too: ${turnOn}`);
  }
}
