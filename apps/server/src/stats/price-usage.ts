import { addUsage, type ModelUsage, NO_USAGE, type Price, repriced, roundCost, type UsageTotals } from '@echo/sessions';
import { dayOf } from './days.ts';
import type { StatsStore, UsageSum } from './stats-store.ts';

/** What all sessions used on the day that `time` is in, with the user's prices. `cost_usd` is `null` if none is priced. */
export async function usageOnDay(store: StatsStore, time: number, prices: readonly Price[]): Promise<UsageTotals> {
  return totalOf(await store.usageOn(dayOf(time)), prices);
}

/** See `Part` for what each kind of sum contributes. */
export function totalOf(sums: UsageSum[], prices: readonly Price[]): UsageTotals {
  return sums.reduce<UsageTotals>((total, sum) => {
    if (sum.part === 'own') return addUsage(total, toUsage(sum));
    if (sum.part === 'covered') return addUsage(total, { ...sum, cost_usd: null, unpriced_tokens: 0 });
    const priced = repriced(toUsage(sum), prices);
    const { cost_usd, unpriced_tokens } = priced;
    return addUsage(total, sum.part === 'since' ? { ...NO_USAGE, cost_usd, unpriced_tokens } : priced);
  }, NO_USAGE);
}

export function modelsOf(sums: UsageSum[], prices: readonly Price[]): ModelUsage[] {
  const models = new Map<string, UsageTotals>();
  for (const sum of sums.filter(({ part }) => part === 'message' || part === 'covered')) {
    models.set(sum.model, addUsage(models.get(sum.model) ?? NO_USAGE, toUsage(sum)));
  }
  return [...models].map(([model, usage]) => repriced({ model, ...usage }, prices));
}

function toUsage(sum: UsageSum): ModelUsage {
  return { ...sum, cost_usd: sum.priced > 0 ? roundCost(sum.cost_usd) : null };
}
