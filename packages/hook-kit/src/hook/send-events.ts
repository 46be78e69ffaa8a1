// How a hook's events reach the server, whether the hook is a Node process or runs in the relay.
import { awakeNow } from '@echo/client';
import { type Envelope, type JsonObject, messageOf } from '@echo/envelope';
import { logError } from '../hook-log.ts';
import { hookEndpoint } from '../send/hook-endpoint.ts';
import { loopbackTransport } from '../send/loopback-transport.ts';
import { describeLoss, type Line, Spool } from '../send/spool.ts';
import { processOfHook } from '../session-state/agent-process.ts';
import { noteProcess } from '../session-state/session-processes.ts';
import type { Steered } from '../steering/at-hook.ts';
import type { HookContext } from './handler.ts';

/** How long a hook may spend sending the spool. */
export const DRAIN_MS: number = 1000;

/**
 * Spools the events now. The function that it returns sends what it can before `deadline` (an `awakeNow` time), and
 * resolves to false if sending failed. `lines` are the same events, if they have been redacted already.
 */
export function spoolEvents(
  context: HookContext,
  events: Envelope[],
  afterSpooling?: () => void,
  lines?: Line[],
): (deadline: number) => Promise<boolean> {
  const spool = new Spool(context.home);
  const isSpooled = context.attempt(() => {
    spool.add(events, lines);
    return true;
  });
  if (isSpooled && afterSpooling) context.attempt(afterSpooling);
  const { home, environment } = context;
  const agent = { ...processOfHook(environment, events[0]?.agent_kind), environment };
  if (isSpooled) context.attempt(() => noteProcess(home, events, agent));
  return async (deadline) => {
    try {
      const endpoint = hookEndpoint(context, loopbackTransport);
      if (isSpooled) await spool.drainIfUp(endpoint, deadline);
      else await spool.sendDirectly(events, endpoint, deadline);
      return true;
    } catch (error) {
      const isLost = !isSpooled && events.length > 0;
      logError(context.home, isLost ? `${describeLoss(events.length)} ${messageOf(error)}` : error);
      return false;
    }
  };
}

/** Spools the events, then sends the spool for at most `DRAIN_MS`. Returns false if sending failed. */
export async function spoolAndSend(
  context: HookContext,
  events: Envelope[],
  afterSpooling?: () => void,
): Promise<boolean> {
  return spoolEvents(context, events, afterSpooling)(awakeNow() + DRAIN_MS);
}

/** Sends the events of a command that the hook has taken, and returns the reply that carries it. */
export async function reportSteered(context: HookContext, { reply, events }: Steered): Promise<JsonObject> {
  if (events.length > 0) await spoolAndSend(context, events);
  return reply;
}
