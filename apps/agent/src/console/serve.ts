import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { Installation } from '../installation.ts';
import { keysOf, withoutKeys } from '../safety/secrets.ts';
import { Workspace } from '../safety/workspace.ts';
import { prepareSteering } from '../session/steering.ts';
import { SettingsError } from '../settings/settings-error.ts';
import { EXIT_CODES } from '../terminal/exit-codes.ts';
import { canAsk, paint, plain, say } from '../terminal/output.ts';
import { confirmMode, type Flags, resolveFlags, saySteeringIsOn } from '../terminal/start.ts';
import { Access, hideKeys, requireOwnOrigin } from './access.ts';
import { Conversations } from './conversations.ts';
import { bodyOf, consoleRoutes } from './routes.ts';
import { settingsRoutes } from './settings-routes.ts';

/** How long shutdown waits, so that open pages learn that their turns were cancelled. */
const LAST_UPDATE_MS = 500;
const MAX_BODY_BYTES = 4 * 1024 * 1024;

export interface ConsolePage {
  /** Where the built page is. */
  folder: string;
  open?(url: string): Promise<void>;
}

/** Serves the console for one workspace, until a signal ends it. */
export async function serveConsole(flags: Flags, installation: Installation, page: ConsolePage): Promise<number> {
  const { settings: given, problem } = await resolveFlags(flags, installation);
  const settings = { ...given, workspace: new Workspace(given.workspace, installation.home).root };
  await confirmMode(flags, settings);
  if (flags.steer) prepareSteering(installation);

  const [conversations, access] = [new Conversations(installation, settings, flags.steer === true), new Access()];
  conversations.problem = problem && withoutKeys(problem, keysOf(installation));
  const host = (): string => `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const server = createAdaptorServer({ fetch: consoleApp(conversations, access, host, page.folder).fetch }) as Server;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // The code goes in the URL's fragment, which browsers do not send, so no log can record it.
  function printLink(): string {
    const link = `http://${host()}/#${access.newCode()}`;
    process.stdout.write(`${link}\n`);
    return link;
  }

  if (conversations.problem) say(`${plain(conversations.problem)} The console opens on Settings.`);
  say(`${paint('bold', 'echo agent')} in ${plain(settings.workspace)}. This link works once:`);
  const link = printLink();
  await page.open?.(link);
  const keys = canAsk() ? createInterface({ input: process.stdin }).on('line', printLink) : undefined;
  if (flags.steer) saySteeringIsOn(installation);
  say(paint('dim', `${keys ? 'Enter prints another. ' : ''}Ctrl+C stops the console.`));

  await Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)));
  keys?.close();
  await conversations.close();
  await sleep(LAST_UPDATE_MS);
  server.close().closeAllConnections();
  return EXIT_CODES.done;
}

function consoleApp(conversations: Conversations, access: Access, host: () => string, folder: string): Hono {
  const tooLarge = (): never => {
    throw new HTTPException(413, { message: 'The message is larger than 4 MB.' });
  };
  return new Hono()
    .use(requireOwnOrigin(host), bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }))
    .post('/enter', async (c) => c.json({ token: access.trade((await bodyOf(c)).code) }))
    .use('/api/*', access.requireToken, hideKeys(conversations.installation))
    .route('/api', settingsRoutes(conversations))
    .route('/api', consoleRoutes(conversations))
    .get('*', serveStatic({ root: folder }))
    .onError((error, c) => {
      const status = error instanceof HTTPException ? error.status : error instanceof SettingsError ? 400 : 500;
      return c.json({ error: { message: error.message } }, status);
    });
}
