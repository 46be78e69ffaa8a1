// What a hook's handler has made of its payload goes to the server, and a person's answer comes back.
import { writeSync } from 'node:fs';
import type { Envelope, JsonObject } from '@echo/envelope';
import type { Ask, HookContext, HookHandler, HookResult, WaitEnd } from './adapter.ts';
import { agentPid } from './agent-process.ts';
import { askPerson } from './ask-person.ts';
import type { Configuration } from './configuration.ts';
import { hookEndpoint } from './hook-endpoint.ts';
import { attemptIn, logTrouble } from './hook-log.ts';
import { loopbackTransport } from './loopback-transport.ts';
import { noteProcess } from './session-processes.ts';
import { Spool } from './spool.ts';
import { waitFor } from './wait-for.ts';
import { isWatcher, leaveWatcher, pollUntil } from './watcher.ts';

// All from the moment the payload has been read. With Node's start-up they keep a hook under two seconds.
const DRAIN_MS = 1000;
/** Even for a hook that has spent its time waiting for another. */
const LEAST_DRAIN_MS = 400;
const POST_REQUEST_MS = 1500;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'];

/** Gives what the hook is to print, if anything. */
export async function deliver(
  handler: HookHandler,
  payload: JsonObject,
  configuration: Configuration,
): Promise<JsonObject | undefined> {
  const start = Date.now();
  const now = Math.floor(start - process.uptime() * 1000);
  const context: HookContext = { ...configuration, now, waitFor, attempt: attemptIn(configuration.home) };
  const result = handler(payload, context);
  if (isWatcher(context.environment)) return keepWatch(context, result);

  const { events, afterSpooling, release, ask, reply, watch } = result;
  if (release) context.attempt(() => writeSync(1, `${JSON.stringify(release)}\n`));
  const deadline = Math.max(start + DRAIN_MS, Date.now() + LEAST_DRAIN_MS);
  const isReachable = await spoolAndSend(context, events, deadline, afterSpooling);
  if (watch) await leaveWatcher(watch.payload);
  if (!ask) return reply;
  if (isReachable) return askAndReply(context, ask, start + POST_REQUEST_MS);
  await spoolAndSend(context, [ask.handedBack], 0);
  return undefined;
}

/** The whole work of a copy that an earlier hook has left behind. */
async function keepWatch(context: HookContext, { ask, watch }: HookResult): Promise<undefined> {
  if (ask) return reportWaitEnd(context, ask, (await pollUntil(ask.check)) ?? 'over');
  const end = watch && (await pollUntil(watch.poll));
  if (end) await spoolAndSend(context, end.events, Date.now() + DRAIN_MS, end.afterSpooling);
}

async function askAndReply(context: HookContext, ask: Ask, postBy: number): Promise<JsonObject | undefined> {
  const stopped = new AbortController();
  const stop = (): void => stopped.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const asking = askPerson(hookEndpoint(context), ask, postBy, stopped.signal);
  const outcome = await asking.catch((error) => logTrouble(context.home, error));
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  if (typeof outcome === 'string') return reportWaitEnd(context, ask, outcome);
  if (outcome?.status === 'cancelled' && outcome.cancel_reason === 'elsewhere') return undefined;
  const reply = outcome?.status === 'answered' ? ask.reply(outcome) : undefined;
  if (reply) return reply;

  // After a failure no time is left for the server, and the event waits in the spool.
  await spoolAndSend(context, [{ ...ask.handedBack, timestamp: Date.now() }], outcome ? Date.now() + DRAIN_MS : 0);
  if (outcome && ask.watcherPayload) await leaveWatcher(ask.watcherPayload);
  return undefined;
}

async function reportWaitEnd(context: HookContext, ask: Ask, waitEnd: WaitEnd): Promise<undefined> {
  const event = ask.reports[waitEnd];
  if (event) await spoolAndSend(context, [{ ...event, timestamp: Date.now() }], Date.now() + DRAIN_MS);
}

/** Spools the events, then sends what it can before `deadline`. False if the server did not take them. */
async function spoolAndSend(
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
  if (isSpooled) context.attempt(() => noteProcess(context.home, events, agentPid(context.environment)));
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
