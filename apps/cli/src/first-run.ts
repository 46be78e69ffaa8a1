import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, plural } from '@echo/envelope';
import { type Configuration, serverUrlOf, writeAtomically } from '@echo/hook-kit';
import { type Agent, installedAgents } from './agents.ts';
import { connectAgents } from './commands/connect.ts';
import { importSessions } from './commands/import.ts';
import { hookConfiguration, type RemoteOptions } from './configuration.ts';
import { canAsk, confirm } from './confirm.ts';
import { findTranscripts } from './import/find-transcripts.ts';
import { commandHint, print, printToStderr } from './output.ts';
import { mentionSteering, wakeRelay } from './steering/advice.ts';
import { commandsOf, turnSteeringOn } from './steering/change-consent.ts';

export const ASKED_FILE: string = 'first-run-asked';

/**
 * Runs when no agent is connected. The first time, it offers to connect the agents that it finds. After that it only
 * says how to connect. `hookSettings` is what must be saved for hooks to reach this `server`, and `serveFlags`
 * are the flags that make the service listen as this server does.
 */
export async function offerToConnect(
  config: Configuration,
  server: RemoteOptions,
  hookSettings: RemoteOptions,
  serveFlags: string,
): Promise<void> {
  const asked = join(config.home, ASKED_FILE);
  const mayAsk = canAsk() && !existsSync(asked);
  const found = mayAsk ? installedAgents(config.environment) : [];
  if (mayAsk && found.length === 0)
    return printToStderr('\nNo agent was found. Run yours once (such as `claude`), then stop echo and start it again.');
  const connected: Agent[] = [];
  let isSteered = false;
  if (found.length > 0)
    printToStderr('\nNo agent is connected yet. Connecting adds hooks to its settings, and `uninstall` removes them.');
  for (const agent of found) {
    try {
      if (await confirm(`\nConnect ${agent.label}?`, true)) {
        await connectAgents([agent], hookSettings);
        connected.push(agent);
        if (await offerSteering(agent, config)) isSteered = true;
      }
      await offerHistory(agent, config, server);
    } catch (error) {
      printToStderr(`error: ${messageOf(error)}`);
    }
  }
  if (found.length > 0) writeAtomically(asked, '');
  if (connected.length > 0) print('');
  for (const agent of connected) mentionSteering(agent);
  if (isSteered) {
    print(`To turn steering off again: ${commandHint('connect --no-steer')}`);
    await wakeRelay(serverUrlOf(hookConfiguration(config.home)));
  }
  const connect = `connect${hookSettings.url ? ` --url ${hookSettings.url}` : ''}${hookSettings.token ? ' --token <token>' : ''}`;
  printToStderr(
    connected.length > 0
      ? `To start echo at login: ${commandHint(`service install${serveFlags}`)}`
      : `To connect your agents: ${commandHint(connect)}`,
  );
}

async function offerSteering(agent: Agent, { home }: Configuration): Promise<boolean> {
  const agrees = await confirm(`Let echo send it ${commandsOf(agent)}? A message can run code as you.`, false);
  if (agrees) turnSteeringOn(agent, serverUrlOf(hookConfiguration(home)));
  return agrees;
}

async function offerHistory({ name, history }: Agent, config: Configuration, server: RemoteOptions): Promise<void> {
  const { length } = history ? findTranscripts(history.folders(config.environment), history).transcripts : [];
  if (length > 0 && (await confirm(`Import its history (${plural(length, 'transcript')})?`, true)))
    await importSessions(name, server);
}
