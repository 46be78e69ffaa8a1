import type { Risk } from '@echo/envelope';
import type { ReactNode } from 'react';

export function Risks({ risks }: { risks?: Risk[] }): ReactNode {
  if (!risks) return null;
  return (
    <ul className="risks" aria-label="Risks">
      {risks.map(({ kind, text }) => (
        <li key={kind}>{text}</li>
      ))}
    </ul>
  );
}
