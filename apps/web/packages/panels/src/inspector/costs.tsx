import { makeVisible } from '@echo/envelope';
import { type Agent, type Session, totalTokens, type UsageTotals } from '@echo/sessions';
import type { ReactNode } from 'react';
import { formatCount, formatUsageCost } from '../text/format.ts';
import { Disclosure } from '../text/raw-json.tsx';

type Spender = Agent & Partial<Pick<Session, 'subagents' | 'unattributed'>>;

/** Where an agent's tokens went: by model, then the share of each sub-agent. */
export function Costs({ agent: { usage, models, unattributed, subagents = [] } }: { agent: Spender }): ReactNode {
  if (totalTokens(usage) === 0 && !usage.cost_usd) return null;
  const spenders = subagents.filter((subagent) => totalTokens(subagent.usage) > 0);
  const hasUnpriced = models.some(({ unpriced_tokens }) => unpriced_tokens > 0);
  return (
    <Disclosure className="fold" summary="Tokens and cost">
      <table className="costs">
        <thead>
          <tr>
            <th scope="col">Model</th>
            {['In', 'Out', 'Cache read', 'Cache write', 'Cost'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {models.map((row) => (
            <Row key={row.model} name={row.model} usage={row} />
          ))}
          {unattributed && <Row name="unattributed" usage={unattributed} />}
        </tbody>
        {spenders.length > 0 && (
          <tbody>
            <tr>
              <th scope="rowgroup" colSpan={6}>
                Of which sub-agents
              </th>
            </tr>
            {spenders.map(({ agent_id, title, usage: share }) => (
              <Row key={agent_id} name={title} usage={share} />
            ))}
          </tbody>
        )}
      </table>
      {unattributed && <p className="note">Unattributed is what the agent’s own total has beyond the rows above it.</p>}
      {hasUnpriced && <p className="note">To price a model that echo does not know, add it to ~/.echo/prices.json.</p>}
    </Disclosure>
  );
}

function Row({ name, usage }: { name: string; usage: UsageTotals }): ReactNode {
  const counters = ['input_tokens', 'output_tokens', 'cache_read_tokens', 'cache_write_tokens'] as const;
  return (
    <tr>
      <th scope="row">{makeVisible(name)}</th>
      {counters.map((counter) => (
        <td key={counter} title={usage[counter].toLocaleString('en')}>
          {formatCount(usage[counter])}
        </td>
      ))}
      <td>{formatUsageCost(usage)}</td>
    </tr>
  );
}
