import { type ReactNode, useState } from 'react';

/** Its content exists only while it is open, so that a thousand closed rows cost little. */
export function Disclosure({
  summary,
  className,
  startsOpen = false,
  children,
}: {
  summary: ReactNode;
  className?: string;
  startsOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details className={className} open={startsOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
