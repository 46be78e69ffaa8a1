import { DEFAULT_URL, EchoError, type Endpoint } from '@echo/client';
import { hookEndpoint } from '@echo/hook-kit';
import type { ServerSettings } from '@echo/server';
import { configuration, savedConfiguration } from '../configuration.ts';
import { commandHint, print, printToStderr } from '../output.ts';
import { invite, printInvitation } from './invitation.ts';
import { steeringLink } from './steering-code.ts';

/** Prints the sign-in and pairing links of a server started with `--lan`. Returns one more link for `serve` to open. */
export async function announceLan(endpoint: Endpoint): Promise<string> {
  print(`To sign in a browser on this machine:\n  ${(await invite(endpoint, true)).url}`);
  try {
    printInvitation(await invite(endpoint));
  } catch (error) {
    // A laptop may join a network later, and its agents need the server now.
    if (!(error instanceof EchoError && error.code === 'no_address')) throw error;
    printToStderr('This machine has no IPv4 network address, so no phone can reach it yet.');
  }
  const { origin } = endpoint.url('/');
  const isDefault = origin === (configuration().environment.ECHO_URL ?? DEFAULT_URL);
  printToStderr(`For a fresh code: ${commandHint(isDefault ? 'pair' : `pair --url ${origin}`)}`);
  return (await invite(endpoint, true)).url;
}

/** With a steering key, prints a link that lets a browser steer, and returns one more for `serve` to open. */
export async function announceSteering(endpoint: Endpoint): Promise<string | undefined> {
  const link = await steeringLink(endpoint);
  if (!link) return undefined;
  print(`To open the dashboard and steer your agents (works once):\n  ${link}`);
  return steeringLink(endpoint);
}

/** Hooks do not inherit this command's environment, so they know only the tokens that are saved in `ECHO_HOME`. */
export function warnOfLockedOutHooks({ lan, token, ingestToken }: ServerSettings, home: string): void {
  const saved = hookEndpoint(savedConfiguration(home)).token;
  if (lan?.admitsLocalAgents || saved === token || saved === ingestToken) return;
  printToStderr(
    `ECHO_TOKEN is set, so hooks need a token too. Save one with: ${commandHint('connect --token <token>')}`,
  );
}
