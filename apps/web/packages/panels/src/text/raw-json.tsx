import type { StoredEvent } from '@echo/envelope';
import { type ReactNode, useState } from 'react';
import { useWholeEvent } from '../state/use-whole-event.ts';
import { CodeBlock } from './code-block.tsx';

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

function EventJson({ event }: { event: StoredEvent }): ReactNode {
  return <CodeBlock text={JSON.stringify(useWholeEvent(event) ?? event, null, 2)} />;
}

export function RawJson({ events }: { events: StoredEvent[] }): ReactNode {
  return (
    <Disclosure summary="Raw JSON" className="raw">
      {events.map((event) => (
        <EventJson key={event.id} event={event} />
      ))}
    </Disclosure>
  );
}
