import { writeSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import {
  DEFAULT_TIMEOUT_SECONDS,
  decodeText,
  type Envelope,
  isObject,
  type JsonObject,
  tryParseJson,
} from '@echo/envelope';
import type { Ask, HookContext, HookHandler, HookOptions, Turnout } from './adapter.ts';
import { askPerson } from './ask-person.ts';
import { type Configuration, loadConfiguration } from './home.ts';
import { hookEndpoint } from './hook-endpoint.ts';
import { logTrouble } from './hook-log.ts';
import { loopbackTransport } from './loopback-transport.ts';
import { probe } from './probe.ts';
import { isWatcher, leaveWatcher, pollUntil } from './prompt-watcher.ts';
import { isProxied } from './proxied.ts';
import { Spool } from './spool.ts';
import { waitFor } from './wait-for.ts';

// All from the moment the payload has been read. With Node's start-up they keep a hook under two seconds.
const DRAIN_MS = 1000;
/** Even for a hook that has spent its time waiting for another. */
const LEAST_DRAIN_MS = 400;
const POST_REQUEST_MS = 1500;
const STDIN_MS = 1500;
/** After a request's own timeout, and before the agent's for the hook, whatever the server does. */
const LAST_MOMENT_MS = (DEFAULT_TIMEOUT_SECONDS + 30) * 1000;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'];

/**
 * One hook call, as a whole process. It prints only what the agent expects and always exits 0: other output would
 * reach the model, and other exit codes would block or alarm the agent.
 */
export async function runHook(handler: HookHandler, options: HookOptions = {}): Promise<never> {
  const { defaultHome, otherwise, vet } = options;
  let home = defaultHome;
  const finish = async (reply = otherwise): Promise<never> => {
    // An error means that the agent has stopped listening, so there is nobody left to tell.
    if (reply)
      await new Promise((resolve) => process.stdout.on('error', resolve).write(JSON.stringify(reply), resolve));
    return process.exit(0);
  };
  const giveUp = (error: unknown): Promise<never> => {
    if (home) logTrouble(home, error);
    return finish();
  };
  process.on('uncaughtException', giveUp);
  if (otherwise) setTimeout(giveUp, LAST_MOMENT_MS, 'No outcome came before the deadline.');
  try {
    const configuration = loadConfiguration({ environment: vet?.(process.env) ?? process.env, defaultHome });
    home = configuration.home;
    const payload = await readPayload();
    if (payload.echo_probe) return await finish(await probe(configuration));
    return await finish(isProxied(process.env) ? undefined : await handle(handler, payload, configuration));
  } catch (error) {
    return giveUp(error);
  }
}

/** `connect` copies a hook to `ECHO_HOME/hooks`, so its own place tells it the home without the agent's environment. */
export function homeOfHook(hookPath: string): string | undefined {
  const folder = dirname(hookPath);
  return basename(folder) === 'hooks' ? dirname(folder) : undefined;
}

function readPayload(): Promise<JsonObject> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const finish = (): void => {
      clearTimeout(timer);
      const payload = tryParseJson(decodeText(Buffer.concat(chunks)));
      if (isObject(payload)) resolve(payload);
      else reject(new Error('A hook expects one JSON object on its standard input.'));
    };
    const timer = setTimeout(finish, STDIN_MS);
    process.stdin.on('data', (chunk: Buffer) => chunks.push(chunk) && timer.refresh());
    process.stdin.on('end', finish);
  });
}

async function handle(
  handler: HookHandler,
  payload: JsonObject,
  configuration: Configuration,
): Promise<JsonObject | undefined> {
  const start = Date.now();
  const context: HookContext = {
    ...configuration,
    now: Math.floor(start - process.uptime() * 1000),
    waitFor,
    attempt(step) {
      try {
        return step();
      } catch (error) {
        logTrouble(configuration.home, error);
        return undefined;
      }
    },
  };
  const { events, afterSpooling, release, ask, reply, watch } = handler(payload, context);
  if (isWatcher(context.environment)) {
    if (ask) return reportTurnout(context, ask, (await pollUntil(ask.check)) ?? 'over');
    const end = watch && (await pollUntil(watch.poll));
    if (end) await report(context, end.events, Date.now() + DRAIN_MS, end.afterSpooling);
    return undefined;
  }
  if (release) context.attempt(() => writeSync(1, `${JSON.stringify(release)}\n`));
  const deadline = Math.max(start + DRAIN_MS, Date.now() + LEAST_DRAIN_MS);
  const isReachable = await report(context, events, deadline, afterSpooling);
  if (watch) await leaveWatcher(watch.payload);
  if (!ask) return reply;
  if (isReachable) return decide(context, ask, start + POST_REQUEST_MS);
  await report(context, [ask.handedBack], 0);
  return undefined;
}

async function decide(context: HookContext, ask: Ask, postBy: number): Promise<JsonObject | undefined> {
  const stopped = new AbortController();
  const stop = (): void => stopped.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const asking = askPerson(hookEndpoint(context), ask, postBy, stopped.signal);
  const outcome = await asking.catch((error) => logTrouble(context.home, error));
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  if (typeof outcome === 'string') return reportTurnout(context, ask, outcome);
  if (outcome?.status === 'cancelled' && outcome.cancel_reason === 'elsewhere') return undefined;
  const reply = outcome?.status === 'answered' ? ask.reply(outcome) : undefined;
  if (reply) return reply;

  // After a failure no time is left for the server, and the event waits in the spool.
  await report(context, [{ ...ask.handedBack, timestamp: Date.now() }], outcome ? Date.now() + DRAIN_MS : 0);
  if (outcome && ask.watcherPayload) await leaveWatcher(ask.watcherPayload);
  return undefined;
}

async function reportTurnout(context: HookContext, ask: Ask, turnout: Turnout): Promise<undefined> {
  const event = ask.reports[turnout];
  if (event) await report(context, [{ ...event, timestamp: Date.now() }], Date.now() + DRAIN_MS);
}

/** Spools the events, then sends what it can before `deadline`. False if the server did not take them. */
async function report(
  context: HookContext,
  events: Envelope[],
  deadline: number,
  afterSpooling?: () => void,
): Promise<boolean> {
  const spool = new Spool(context.home);
  const isSpooled = context.attempt(() => {
    spool.add(events);
    return true;
  });
  if (isSpooled && afterSpooling) context.attempt(afterSpooling);
  try {
    const endpoint = hookEndpoint(context, loopbackTransport);
    if (isSpooled) await spool.drainIfUp(endpoint, deadline);
    else await spool.bypass(events, endpoint, deadline);
    return true;
  } catch (error) {
    logTrouble(context.home, error);
    return false;
  }
}
