import { makeVisible, type UsageLimit } from '@echo/envelope';
import { formatDuration, limitName, NEAR_LIMIT_PERCENT } from '@echo/sessions';
import { agentKind } from '@echo/workroom';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { parseResponse } from 'hono/client';
import { type ReactNode, useState } from 'react';
import { UnpricedModels } from '../prices/unpriced-models.tsx';
import { api } from '../state/api.ts';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import { useReloadOnEvents } from '../state/use-reload-on-events.ts';
import { formatClock, formatDay, formatTime, formatUsageCost } from '../text/format.ts';
import { DetachedDialog } from './dialog.tsx';
import { currentLimits } from './limits.ts';

const REFRESH_MS = { cost: 10_000, limits: 5000 };

const limitsQuery = queryOptions({
  queryKey: ['history', 'limits'],
  queryFn: () => parseResponse(api.internal.limits.$get()),
});

export const todayQuery = queryOptions({
  queryKey: ['history', 'today'],
  queryFn: () => parseResponse(api.stats.$get({ query: { days: '1' } })),
  // Midnight passes without an event.
  refetchInterval: 5 * 60_000,
});

interface Props {
  /** Called before it opens Insights. */
  onLeave?(): void;
  /** The top bar does not: a model is often unpriced only until its agent reports the cost, and the bar would jump. */
  namesUnpriced?: boolean;
}

/** Subscription limits, where agents report them, and today's cost. */
export function Usage({ onLeave, namesUnpriced }: Props): ReactNode {
  const { address, clock } = useDashboard();
  const now = useSlice(clock, (state) => state.now);
  const { data: today } = useQuery(todayQuery);
  const { data: reported } = useQuery(limitsQuery);
  useReloadOnEvents(todayQuery.queryKey, REFRESH_MS.cost);
  useReloadOnEvents(limitsQuery.queryKey, REFRESH_MS.limits, ({ limits }) => limits !== undefined);
  const isPartial = Boolean(today?.usage.unpriced_tokens);
  return (
    <div className="usage">
      <div className="limits">
        {currentLimits(reported?.subscriptions ?? [], now).map(({ agent_kind, limits }) => (
          <Limit key={agent_kind} name={makeVisible(agentKind(agent_kind).name)} limits={limits} now={now} />
        ))}
      </div>
      {today && today.usage.cost_usd !== null && (
        <button
          type="button"
          className={isPartial ? 'link aside' : 'link aside whole-cost'}
          title={`What today's tokens cost at API prices.${isPartial ? ' Some have no price yet.' : ''} Click for details.`}
          onClick={() => {
            onLeave?.();
            address.go({ view: 'insights', range: '1', project: undefined, kind: undefined, model: undefined });
          }}
        >
          Today {formatUsageCost(today.usage)}
        </button>
      )}
      {today && namesUnpriced && <UnpricedModels usage={today.usage} models={today.models} />}
    </div>
  );
}

/** Shows the fullest window, and opens a list of them all. */
function Limit({ name, limits, now }: { name: string; limits: UsageLimit[]; now: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [fullest] = limits;
  if (!fullest) return null;
  return (
    <>
      <button
        type="button"
        className="link aside limit"
        title="Show each limit, and when it resets"
        onClick={() => setOpen(true)}
      >
        {name} {formatDuration(fullest.window_minutes * 60_000)}
        <LimitBar limit={fullest} />
      </button>
      {isOpen && (
        <DetachedDialog title={`${name} limits`} onClose={() => setOpen(false)}>
          <ul className="limit-windows">
            {limits.map((limit) => (
              <li key={limit.window_minutes}>
                <b>{limitName(limit)}</b>
                <span className="limit">
                  <LimitBar limit={limit} />
                </span>
                <span className="note">{describeReset(limit, now)}</span>
              </li>
            ))}
          </ul>
        </DetachedDialog>
      )}
    </>
  );
}

function LimitBar({ limit: { used_percent } }: { limit: UsageLimit }): ReactNode {
  return (
    <>
      <span className={`limit-bar ${used_percent >= NEAR_LIMIT_PERCENT ? 'kind-trouble' : 'kind-read'}`}>
        <i style={{ width: `${used_percent}%` }} />
      </span>
      {Math.round(used_percent)}%
    </>
  );
}

function describeReset({ resets_at }: UsageLimit, now: number): string {
  if (!resets_at) return 'The agent did not say when it resets.';
  return `Resets in ${formatTime(resets_at - now)}: ${formatDay(resets_at)}, ${formatClock(resets_at)}`;
}
