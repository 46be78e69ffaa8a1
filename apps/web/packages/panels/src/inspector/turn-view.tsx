import { oneLine, type StoredEvent } from '@echo/envelope';
import { describeOutcome } from '@echo/sessions';
import type { ReactNode } from 'react';
import { useWholeEvent } from '../state/use-whole-event.ts';
import { Disclosure, RawJson } from '../text/raw-json.tsx';
import { CallRow } from './call-row.tsx';
import type { Entry, Turn } from './conversation.ts';

const LONG_TEXT = 420;

export function TurnView({ turn: { start, end, items }, cwd }: { turn: Turn; cwd?: string }): ReactNode {
  const hasSaidIt = items.some((item) => item.kind === 'entry' && item.event.text?.trim() === end?.text?.trim());
  return (
    <section className="turn">
      {start?.origin === 'system' && <p className="note">Woken by its own system</p>}
      {start?.text && start.origin !== 'system' && <Prose className="prompt" event={start} />}
      {items.map((item) =>
        item.kind === 'call' ? (
          <CallRow key={item.id} call={item} cwd={cwd} />
        ) : (
          <EntryView key={item.id} entry={item} />
        ),
      )}
      {end?.text && !hasSaidIt && <Prose className={end.status === 'error' ? 'error' : 'message'} event={end} />}
      {end?.status === 'interrupted' && <p className="note">Interrupted</p>}
      {end?.status === 'error' && <p className="note warning">The turn failed</p>}
    </section>
  );
}

function EntryView({ entry: { event, outcome } }: { entry: Entry }): ReactNode {
  switch (event.event_type) {
    case 'plan':
      return (
        <ol className="plan">
          {event.plan?.map(({ text, status }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: one event's plan never changes
            <li key={index} data-status={status}>
              {text}
            </li>
          ))}
        </ol>
      );
    case 'compaction':
      return <p className="note">Compacting its context</p>;
    case 'hitl.request':
      return (
        <p className="note">
          Asked: {event.human_in_the_loop?.question} · {outcome ? describeOutcome(outcome) : 'waiting'}
        </p>
      );
    default:
      return event.text && <Prose className={event.event_type} event={event} />;
  }
}

function Prose({ className, event }: { className: string; event: StoredEvent }): ReactNode {
  const text = event.text ?? '';
  if (text.length <= LONG_TEXT) return <p className={`prose ${className}`}>{text}</p>;
  const summary = (
    <>
      <span className="start">{oneLine(text, LONG_TEXT / 2)} </span>
      <span className="toggle" />
    </>
  );
  return (
    <Disclosure className={`prose ${className}`} summary={summary}>
      <WholeText event={event} />
    </Disclosure>
  );
}

function WholeText({ event }: { event: StoredEvent }): ReactNode {
  return (
    <>
      {(useWholeEvent(event) ?? event).text}
      <RawJson events={[event]} />
    </>
  );
}
