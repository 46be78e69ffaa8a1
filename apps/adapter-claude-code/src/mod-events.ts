// The payloads that the mod makes up for what no hook reports, as events.
import { asObject, asObjects, type JsonObject, parseTimestamp, type UsageLimit } from '@echo/envelope';
import { asCount, asId, asText, type Fields } from '@echo/hook-kit';
import type { Stamp } from './mod/protocol.ts';
import { asCost } from './session-total.ts';

const WINDOW_MINUTES: Record<string, number> = { five_hour: 5 * 60, seven_day: 7 * 24 * 60 };

export function stampOf({ echo_mod }: JsonObject): Stamp | undefined {
  const [id, at] = [asId(asObject(echo_mod).id), asCount(asObject(echo_mod).at)];
  return id && at ? { id, at } : undefined;
}

/** The cost is a running total with no tokens, so it replaces the cost of the messages so far, and adds nothing. */
export function measurement({ context, rateLimits, cost }: JsonObject, isFork = false): Fields {
  const [tokens, window] = [asCount(asObject(context).tokens), asCount(asObject(context).window)];
  const { usd, hasUnknownPrice } = asObject(cost);
  // A fork's total includes its parent's, and the price of an unknown model is a guess.
  const cost_usd = isFork || hasUnknownPrice ? undefined : asCost(usd);
  const limits = asObjects(rateLimits).flatMap(limitOf);
  return {
    event_type: cost_usd ? 'usage' : 'x.claude-code.measure',
    usage: cost_usd ? { cumulative: true, cost_usd } : undefined,
    context: tokens !== undefined && window ? { tokens, window } : undefined,
    limits: limits.length > 0 ? limits : undefined,
    payload: {},
  };
}

function limitOf({ kind, percentUsed, resetsAt }: JsonObject): UsageLimit | [] {
  const window_minutes = WINDOW_MINUTES[String(kind)];
  if (!window_minutes || typeof percentUsed !== 'number') return [];
  return { window_minutes, used_percent: percentUsed, resets_at: parseTimestamp(asText(resetsAt) ?? '') };
}

/** A wait that is about no call. The fold ends a wait only on a notification with a `tool`, so the end names one. */
export function waitNotice({ waits, reason }: JsonObject): Fields {
  const name = asId(reason) ?? 'dialog';
  const text = name === 'dialog open' ? 'Claude Code has opened a dialog' : `Waiting for you: ${name}`;
  if (waits) return { event_type: 'notification', waiting: true, text };
  return { event_type: 'notification', waiting: false, text: 'Answered in its terminal', tool: { name } };
}
