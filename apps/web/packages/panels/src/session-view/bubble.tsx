import type { ReactNode } from 'react';
import { formatClock } from '../text/format.ts';

export function Time({ of }: { of: number }): ReactNode {
  const moment = new Date(of);
  return (
    <time dateTime={moment.toISOString()} title={moment.toLocaleString()}>
      {formatClock(of)}
    </time>
  );
}

interface Props {
  time: number;
  /** How it was sent, or what became of it. */
  remark?: ReactNode;
  hasFailed?: boolean;
  children: ReactNode;
}

/** Something that the agent was told: the person's words, or a sub-agent's task. */
export function Bubble({ time, remark, hasFailed, children }: Props): ReactNode {
  return (
    <div className="from-person">
      {children && <div className="bubble">{children}</div>}
      <p className={hasFailed ? 'note warning' : 'note'}>
        {remark && <>{remark} · </>}
        <Time of={time} />
      </p>
    </div>
  );
}
