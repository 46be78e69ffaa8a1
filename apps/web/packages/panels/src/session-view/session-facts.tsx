import { makeVisible, plural } from '@echo/envelope';
import { NEARLY_FULL, type Session, type Subagent } from '@echo/sessions';
import { agentKind } from '@echo/workroom';
import type { ReactNode } from 'react';
import { awaitsOwnCost } from '../prices/awaits-own-cost.ts';
import { UnpricedModels } from '../prices/unpriced-models.tsx';
import { formatCount, formatUsageCost } from '../text/format.ts';

const MODE_NAMES = new Map([
  ['default', 'asks first'],
  ['acceptEdits', 'accepts edits'],
  ['bypassPermissions', 'never asks'],
  ['dontAsk', 'denies instead of asking'],
]);

/** The line under a session's title. A fact that the agent has not reported is left out. */
export function SessionFacts({ session, subagent }: { session: Session; subagent?: Subagent }): ReactNode {
  const { source_app, branch, agent_kind } = session;
  const { usage, models } = subagent ?? session;
  return (
    <ul className="session-facts">
      <li>{makeVisible(source_app)}</li>
      {branch && <li className="branch-name">{makeVisible(branch)}</li>}
      <li>{makeVisible(subagent?.agent_type ?? agentKind(agent_kind).name)}</li>
      {!subagent && <Readings session={session} />}
      {Boolean(usage.cost_usd) && <li>{formatUsageCost(usage)}</li>}
      <li>
        {/* It stays mounted, so that a turn which starts does not close its form. */}
        <UnpricedModels usage={usage} models={awaitsOwnCost(session) ? [] : models} />
      </li>
    </ul>
  );
}

function Readings({
  session: { permission_mode: mode, progress, context, background },
}: {
  session: Session;
}): ReactNode {
  const used = context ? context.tokens / context.window : 0;
  return (
    <>
      {mode && <li>{MODE_NAMES.get(mode) ?? `${makeVisible(mode)} mode`}</li>}
      {progress && (
        <li>
          tasks <Gauge share={progress.done / progress.total} tone="edit" /> {progress.done}/{progress.total}
        </li>
      )}
      {context && (
        <li title={`${formatCount(context.tokens)} of ${formatCount(context.window)} tokens`}>
          context <Gauge share={used} tone={used >= NEARLY_FULL ? 'trouble' : 'think'} /> {Math.round(used * 100)}%
        </li>
      )}
      {background?.shells ? <li className="kind-execute">{plural(background.shells, 'shell')} still running</li> : null}
    </>
  );
}

function Gauge({ share, tone }: { share: number; tone: string }): ReactNode {
  return <span className={`fact-gauge kind-${tone}`} style={{ backgroundSize: `${Math.min(share, 1) * 100}% 100%` }} />;
}
