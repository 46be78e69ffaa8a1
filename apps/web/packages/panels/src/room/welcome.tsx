import type { ReactNode } from 'react';
import { CopyLine } from '../text/copy-line.tsx';

export function Welcome(): ReactNode {
  return (
    <section className="card welcome">
      <h2>Nobody is at work</h2>
      <p>Connect your agent once. Its sessions then walk in by themselves.</p>
      <CopyLine text="echoctl connect claude-code" />
      <p>Or stop echo, and meet a simulated team:</p>
      <CopyLine text="echoctl serve --demo" />
      <p className="note">
        In a checkout, <code>echoctl</code> is <code>npm run echoctl --</code>
      </p>
    </section>
  );
}
