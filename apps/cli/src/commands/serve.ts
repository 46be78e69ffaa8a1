import { createClient, DEFAULT_URL, Endpoint } from '@echo/client';
import { type Configuration, Spool } from '@echo/hook-kit';
import { IN_MEMORY, isLoopback, readLanSettings, readServerSettings, startServer } from '@echo/server';
import { configuration, hookConfiguration } from '../configuration.ts';
import { inDist } from '../dist.ts';
import { announceLan, warnOfLockedOutHooks } from '../lan/announce.ts';
import { keepToken, rememberServer } from '../lan/kept-tokens.ts';
import { commandHint, paint, print, progress } from '../output.ts';

interface ServeOptions {
  port?: string;
  demo?: boolean;
  lan?: boolean;
  open: boolean;
}

/** One simulated agent spends more than this budget. */
const DEMO_SETTINGS = { DB_PATH: IN_MEMORY, ECHO_BUDGET_SESSION_USD: '5', ECHO_BUDGET_DAY_USD: '' };
const SPOOL_CHECK_MS = 5000;
const SPOOL_DRAIN_MS = 60_000;

export async function serve({ port, demo, lan, open }: ServeOptions): Promise<void> {
  const config = configuration();
  const overrides = { ...(port && { SERVER_PORT: port }), ...(demo && DEMO_SETTINGS) };
  const environment = { ...config.environment, ...overrides };
  const settings = lan
    ? readLanSettings(environment, config.home, (name) => keepToken(config.home, name))
    : readServerSettings(environment, config.home);
  const report = (error: unknown): void =>
    progress(error instanceof Error ? (error.stack ?? error.message) : String(error));
  const server = await startServer({ settings, report, demo, dashboards: inDist('web') });
  if (lan) rememberServer(config.home, server.url);

  const stopping = new AbortController();
  const stopped = new Promise((resolve) => stopping.signal.addEventListener('abort', resolve));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort());

  print(`echo is running at ${paint('bold', server.url)}`);
  if (demo) {
    print('This is a demo: the agents are simulated, and nothing is saved. Their requests really wait for you.');
    const { runDemo } = await import('../demo/run-demo.ts');
    runDemo(createClient({ url: server.url, token: settings.token }), stopping.signal).catch(report);
  } else {
    print(`Database: ${settings.dbPath}`);
    const hooksCall = hookConfiguration(config.home).environment.ECHO_URL ?? DEFAULT_URL;
    const elsewhere = server.url === hooksCall ? '' : ` --url ${server.url}`;
    progress(`To connect your agents: ${commandHint(`connect${elsewhere}`)}`);
    if (lan && !elsewhere) warnOfLockedOutHooks(settings, config.home);
    drainSpool(config, new Endpoint(server.url, settings.token), stopping.signal);
  }
  const page = lan ? await announceLan(new Endpoint(server.url, settings.token)).catch(report) : undefined;
  // Without a browser to open, the printed address will do.
  if (open && process.stdout.isTTY) import('open').then((module) => module.default(page ?? server.url)).catch(() => {});

  await stopped;
  await server.stop();
  // A simulated agent or a drain may still be in the middle of a call, which can only fail now.
  process.exit(0);
}

/** Events that waited for this server arrive now, rather than with an agent's next hook, which may never come. */
function drainSpool({ home, environment }: Configuration, endpoint: Endpoint, signal: AbortSignal): void {
  const target = environment.ECHO_URL ?? DEFAULT_URL;
  // They are meant for the server that the hooks call, and a second one must not take them.
  const { hostname, port } = new URL(URL.canParse(target) ? target : 'http://invalid');
  if (!isLoopback(hostname) || port !== endpoint.url('/').port) return;
  const spool = new Spool(home);
  const drain = async (): Promise<void> => {
    // On a failure they stay where they are, for the next try.
    await spool.drain(endpoint, Date.now() + SPOOL_DRAIN_MS).catch(() => {});
    if (!signal.aborted) setTimeout(drain, SPOOL_CHECK_MS).unref();
  };
  drain();
}
