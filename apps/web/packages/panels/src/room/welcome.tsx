import type { ReactNode } from 'react';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import { CopyLine } from '../text/copy-line.tsx';

/** Shown only while the room is empty. */
export function Welcome(): ReactNode {
  const { live, moment } = useDashboard();
  const isEmpty = useSlice(
    moment,
    ({ isReplay, sessions }) => live.get().generation > 0 && !isReplay && !sessions.some((session) => session.live),
  );
  if (!isEmpty) return null;
  return (
    <section className="card welcome">
      <h2>Nobody is at work</h2>
      <p>Connect your agents once. Their sessions then walk in by themselves.</p>
      <CopyLine text={`echoctl connect${location.port === '4000' ? '' : ` --url ${location.origin}`}`} />
      <p>Or stop echo, and meet a simulated team:</p>
      <CopyLine text="echoctl serve --demo" />
      <p className="note">
        In a checkout, <code>echoctl</code> is <code>npm run -s echoctl --</code>
      </p>
    </section>
  );
}
