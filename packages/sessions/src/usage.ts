import type { Usage } from '@echo/envelope';
import type { UsageTotals } from './types.ts';

export const NO_USAGE: Readonly<UsageTotals> = Object.freeze(totalsOf({}));

export function totalsOf(usage: Usage): UsageTotals {
  return {
    input_tokens: usage.input_tokens ?? 0,
    output_tokens: usage.output_tokens ?? 0,
    cache_read_tokens: usage.cache_read_tokens ?? 0,
    cache_write_tokens: usage.cache_write_tokens ?? 0,
    cache_write_1h_tokens: usage.cache_write_1h_tokens ?? 0,
    cost_usd: usage.cost_usd ?? null,
  };
}

function combine(a: UsageTotals, b: UsageTotals, join: (a: number, b: number) => number): UsageTotals {
  const priced = a.cost_usd !== null || b.cost_usd !== null;
  return {
    input_tokens: join(a.input_tokens, b.input_tokens),
    output_tokens: join(a.output_tokens, b.output_tokens),
    cache_read_tokens: join(a.cache_read_tokens, b.cache_read_tokens),
    cache_write_tokens: join(a.cache_write_tokens, b.cache_write_tokens),
    cache_write_1h_tokens: join(a.cache_write_1h_tokens, b.cache_write_1h_tokens),
    // Rounded, so that the order in which costs are added does not show in the last digit.
    cost_usd: priced ? Math.round(join(a.cost_usd ?? 0, b.cost_usd ?? 0) * 1e9) / 1e9 : null,
  };
}

export function addUsage(a: UsageTotals, b: UsageTotals): UsageTotals {
  return combine(a, b, (x, y) => x + y);
}

export function maxUsage(a: UsageTotals, b: UsageTotals): UsageTotals {
  return combine(a, b, Math.max);
}

/** What has been counted for each message of one session. It grows without bound, so it lives outside the state. */
export interface MessageUsage {
  get(messageId: string): UsageTotals | undefined;
  set(messageId: string, counted: UsageTotals): void;
}

/** The part of a report that has not been counted yet, which is then recorded as counted. */
export function takeUncounted(usage: Usage, messages: MessageUsage): UsageTotals {
  if (usage.message_id === undefined) return totalsOf(usage);
  const before = messages.get(usage.message_id) ?? NO_USAGE;
  const after = maxUsage(before, totalsOf(usage));
  messages.set(usage.message_id, after);
  return combine(after, before, (x, y) => x - y);
}

export function totalTokens(usage: UsageTotals): number {
  return usage.input_tokens + usage.output_tokens + usage.cache_read_tokens + usage.cache_write_tokens;
}
