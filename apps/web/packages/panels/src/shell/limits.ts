import type { UsageLimit } from '@echo/envelope';

interface Subscription {
  agent_kind: string;
  limits: (UsageLimit & { ends_at: number })[];
}

/** Leaves out the windows that have reset. The fullest window comes first, and so does its agent. */
export function currentLimits(subscriptions: Subscription[], now: number): Subscription[] {
  return subscriptions
    .map(({ agent_kind, limits }) => ({
      agent_kind,
      limits: limits.filter(({ ends_at }) => now < ends_at).sort((a, b) => b.used_percent - a.used_percent),
    }))
    .filter(({ limits }) => limits.length > 0)
    .sort((a, b) => (b.limits[0]?.used_percent ?? 0) - (a.limits[0]?.used_percent ?? 0));
}
