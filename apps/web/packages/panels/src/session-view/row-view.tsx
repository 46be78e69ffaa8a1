import { makeVisible, type StoredEvent } from '@echo/envelope';
import type { ReactNode } from 'react';
import { isExplainedInBox } from '../message-box/command-rows.ts';
import { useDraft } from '../message-box/drafts.ts';
import { describeStatus, hasFailed, KIND_NAMES, STATUS_NAMES } from '../message-box/wording.ts';
import { formatDay } from '../text/format.ts';
import { Markdown } from '../text/markdown.tsx';
import { WholeEvent } from '../text/whole-event.tsx';
import { Bubble, Time } from './bubble.tsx';
import { EventText } from './event-text.tsx';
import { FilesView } from './files-view.tsx';
import { RequestView } from './request-view.tsx';
import type { Row } from './rows.ts';
import { RunView } from './run-view.tsx';
import type { SentCommand } from './sent-commands.ts';
import { taskIn } from './subagent-task.ts';
import { Steps } from './task-list.tsx';

interface Props {
  row: Row;
  cwd?: string;
  foundId?: number;
  showOutcome?(end: StoredEvent): ReactNode;
}

export function RowView({ row, cwd, foundId, showOutcome }: Props): ReactNode {
  // A run marks the step that was found, and not itself.
  const isFound = row.kind !== 'run' && row.events.some(({ id }) => id === foundId);
  return (
    <div
      className={`entry entry-${row.kind}${isFound ? ' found' : ''}`}
      data-last-event={row.events.at(-1)?.id}
      aria-current={isFound || undefined}
      tabIndex={isFound ? -1 : undefined}
    >
      <Content row={row} cwd={cwd} foundId={foundId} showOutcome={showOutcome} isFound={isFound} />
    </div>
  );
}

function Content({ row, cwd, foundId, showOutcome, isFound }: Props & { isFound: boolean }): ReactNode {
  switch (row.kind) {
    case 'day':
      return formatDay(row.time);
    case 'new':
      return 'New since you left';
    case 'prompt':
      return <Prompt event={row.event} isFound={isFound} />;
    case 'task':
      return (
        <Bubble time={row.event.timestamp} remark="Its task">
          <WholeEvent event={row.event}>{(whole) => <Markdown text={taskIn(whole) ?? ''} />}</WholeEvent>
        </Bubble>
      );
    case 'text':
      return (
        <AgentText event={row.event} endsTurn={row.events.some(({ event_type }) => event_type.endsWith('.end'))} />
      );
    case 'run':
      return <RunView steps={row.steps} cwd={cwd} foundId={foundId} />;
    case 'request':
      return <RequestView item={row.item} cwd={cwd} isFound={isFound} />;
    case 'files':
      return <FilesView files={row.files} isPartial={row.isPartial} isLatest={row.isLatest} cwd={cwd} />;
    case 'command':
      return <Command command={row.command} />;
    case 'outcome':
      return showOutcome?.(row.event);
    case 'turn-stopped':
      return <Notice event={row.event}>Interrupted</Notice>;
    case 'turn-failed':
      return <Trouble event={row.event} heading="The turn failed" />;
  }
}

function Prompt({ event, isFound }: { event: StoredEvent; isFound: boolean }): ReactNode {
  if (event.origin !== 'system')
    return <Bubble time={event.timestamp}>{event.text && <EventText event={event} />}</Bubble>;
  return (
    <>
      <Notice event={event}>Background task finished</Notice>
      {isFound && <EventText event={event} />}
    </>
  );
}

function Command({ command }: { command: SentCommand }): ReactNode {
  const { kind, status, event, at } = command;
  const { sent } = useDraft(event.session_id);
  const details = makeVisible(describeStatus(command));
  const isBrief = isExplainedInBox({ kind, status, id: command.commandId, created_at: event.timestamp }, sent);
  const remark = (
    <span title={details}>{`${KIND_NAMES[kind]} from echo · ${isBrief ? STATUS_NAMES[status] : details}`}</span>
  );
  return (
    <Bubble time={at} remark={remark} hasFailed={hasFailed(command)}>
      {event.text && <EventText event={event} />}
    </Bubble>
  );
}

function AgentText({ event, endsTurn }: { event: StoredEvent; endsTurn: boolean }): ReactNode {
  if (event.event_type === 'plan') return <Steps steps={event.plan ?? []} />;
  if (event.event_type === 'error') return <Trouble event={event} heading="Error" />;
  if (event.event_type === 'compaction')
    return <Notice event={event}>Summed up earlier messages to free its context</Notice>;
  if (event.event_type === 'notification') return <Notice event={event}>{makeVisible(event.text ?? '')}</Notice>;
  return (
    <>
      <EventText event={event} />
      {endsTurn && (
        <p className="note">
          <Time of={event.timestamp} />
        </p>
      )}
    </>
  );
}

function Notice({ event, children }: { event: StoredEvent; children: ReactNode }): ReactNode {
  return (
    <p className="note">
      {children} · <Time of={event.timestamp} />
    </p>
  );
}

function Trouble({ event, heading }: { event: StoredEvent; heading: string }): ReactNode {
  return (
    <div className="went-wrong">
      <Notice event={event}>
        <b className="kind-trouble">{heading}</b>
      </Notice>
      {event.text && <p className="as-typed">{makeVisible(event.text)}</p>}
    </div>
  );
}
