// What a hook does with its payload: it runs the adapter's handler, sends the events, and asks the handler's question.
import { writeSync } from 'node:fs';
import { awakeNow } from '@echo/client';
import type { JsonObject } from '@echo/envelope';
import { askPerson, type EventChannel, type WaitEnd } from '../ask/ask-person.ts';
import type { Configuration } from '../configuration.ts';
import { attemptIn, logError } from '../hook-log.ts';
import { leaveSign } from '../signs.ts';
import { HookCommands } from '../steering/at-hook.ts';
import { handleOnce } from './call-record.ts';
import type { Ask, HookContext, HookHandler, HookResult } from './handler.ts';
import { patienceForLoad } from './patience.ts';
import { DRAIN_MS, reportSteered, spoolAndSend, spoolEvents } from './send-events.ts';
import { isWatcher, pollUntil, startWatcher } from './watcher.ts';

/** A hook that has used up `DRAIN_MS` waiting for another hook still gets this long. */
const MIN_DRAIN_MS = 400;
/** The deadline for posting a request, from when the payload was read. It keeps a hook under two seconds. */
const POST_REQUEST_MS = 1500;
const WAIT_POLL_MS = 20;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'];

/** Returns the reply that the hook prints, if any. `isGarbled` means that the payload had bytes that were not text. */
export async function deliver(
  handler: HookHandler,
  payload: JsonObject,
  configuration: Configuration,
  { isGarbled = false } = {},
): Promise<JsonObject | undefined> {
  const start = awakeNow();
  const patienceIfAsking = patienceForLoad();
  const now = Math.floor(Date.now() - process.uptime() * 1000);
  const context: HookContext = { ...configuration, now, waitFor, attempt: attemptIn(configuration.home) };
  const result = handleOnce(handler, payload, context);
  if (isWatcher(context.environment)) return runWatcher(context, result);

  const { events, lines, afterSpooling, earlyReply, ask, reply, watch, steering } = result;
  if (earlyReply) context.attempt(() => writeSync(1, `${toAsciiJson(earlyReply)}\n`));
  // The events say whose hook this is, because one agent may run the hooks in another's settings.
  if (events[0]?.agent_kind) leaveSign(context.home, events[0].agent_kind, 'hooks');
  // An event that misses its deadline is sent later, but a question that misses it never gets a card.
  const patience = ask ? patienceIfAsking : 1;
  const deadline = Math.max(start + DRAIN_MS * patience, awakeNow() + MIN_DRAIN_MS * patience);
  const sendBy = spoolEvents(context, events, afterSpooling, lines);
  const isSent = await sendBy(deadline);
  if (watch) await startWatcher(watch.payload);
  // With the server down there is nothing to take, and the hook must not wait for it twice.
  // A hook that asks takes no note, because a reply with only a note would let the call run unasked.
  const commands =
    steering && isSent ? HookCommands.ifAllowed(context, ask ? { ...steering, note: undefined } : steering) : undefined;
  const postTimeoutMs = start + POST_REQUEST_MS * patience - awakeNow();
  const steered = await commands?.take();
  if (steered) return reportSteered(context, steered);
  const logFailure = (error: unknown): undefined => void logError(context.home, error);
  const passed = isSent && !isGarbled ? await ask?.passOn?.().catch(logFailure) : undefined;
  if (passed) return passed.reply;
  return ask ? askFromHook(context, ask, { isSent, isGarbled, postTimeoutMs, commands }) : reply;
}

interface AskingOptions {
  isSent: boolean;
  isGarbled: boolean;
  postTimeoutMs: number;
  commands: HookCommands | undefined;
}

async function askFromHook(
  context: HookContext,
  ask: Ask,
  { isSent, isGarbled, postTimeoutMs, commands }: AskingOptions,
): Promise<JsonObject | undefined> {
  // With garbled input, a person or a rule would judge different text from what the agent is about to run.
  if (isGarbled)
    logError(context.home, "The hook's input is not UTF-8, so its request is left to the agent's own prompt.");
  const { signal, abort, stopListening } = listenForStopSignals();
  const channel: EventChannel = {
    configuration: context,
    postTimeoutMs,
    flush: async () => isSent,
    async report(notice, hasServerFailed) {
      stopListening();
      // A failing server has used up the hook's time, so the notice is only spooled.
      const deadline = isSent && !hasServerFailed ? awakeNow() + DRAIN_MS : 0;
      await spoolEvents(context, [notice])(deadline);
    },
  };
  const asking = askPerson(channel, {
    ...ask,
    request: isGarbled ? undefined : ask.request,
    signal,
    // The server has seen a later hook's event, which shows that the agent went on.
    check: (cancelReason) => (cancelReason === 'elsewhere' ? 'over' : ask.check()),
  });
  let stopped = await commands?.takeDuring(asking);
  if (stopped) abort();
  const result = await asking;
  stopListening();
  // A stop that another hook took ends the turn, and so closes this question before this hook has seen the stop.
  if (result.status === 'not-needed') stopped ??= commands?.followOtherHook();
  // A stop that was sent just before the answer outranks it.
  else stopped ??= await commands?.take();

  if (stopped) return reportSteered(context, stopped);
  if (result.status === 'answered') return result.reply;
  if (result.status === 'not-needed') await reportWaitEnd(context, ask, result.waitEnd);
  else if (ask.watcherPayload) await startWatcher(ask.watcherPayload);
  return undefined;
}

/** While a request is open, a stop signal aborts the wait instead of killing the hook, so the card can be closed. */
function listenForStopSignals(): { signal: AbortSignal; abort(): void; stopListening(): void } {
  const stopped = new AbortController();
  const stop = (): void => stopped.abort();
  for (const name of STOP_SIGNALS) process.on(name, stop);
  return {
    signal: stopped.signal,
    abort: stop,
    stopListening() {
      for (const name of STOP_SIGNALS) process.off(name, stop);
    },
  };
}

/** All that a watcher does: it polls until the wait is over, and reports that. See watcher.ts. */
async function runWatcher(context: HookContext, { ask, watch }: HookResult): Promise<undefined> {
  if (ask) return reportWaitEnd(context, ask, (await pollUntil(ask.check)) ?? 'over');
  for (let next = watch; next; ) {
    const found = await pollUntil(next.poll);
    if (found) await spoolAndSend(context, found.events, found.afterSpooling);
    next = found?.watch;
  }
}

async function reportWaitEnd(context: HookContext, ask: Ask, waitEnd: WaitEnd): Promise<undefined> {
  const event = ask.reports[waitEnd];
  if (event) await spoolAndSend(context, [{ ...event, timestamp: Date.now() }]);
}

/** Blocks the thread, which in a hook has nothing else to do. */
function waitFor(isDone: () => boolean, ms: number): void {
  const deadline = awakeNow() + ms;
  while (!isDone() && awakeNow() < deadline) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_POLL_MS);
}

/**
 * A hook's reply, with every character outside ASCII as a `\u` escape. PowerShell decodes a hook's output in the
 * console's code page, where the last byte of a UTF-8 character can swallow the quote after it and break the JSON.
 */
export function toAsciiJson(reply: JsonObject): string {
  const toEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(reply).replace(/[^ -~]/g, toEscape);
}
