import { isOpen, makeVisible, oneLine } from '@echo/envelope';
import type { Session } from '@echo/sessions';
import { type ComponentProps, Fragment, type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { isSameCommand } from '../message-box/channel.ts';
import { type Draft, useDraft } from '../message-box/drafts.ts';
import { QuickReply } from '../message-box/quick-reply.tsx';
import { hasFailed } from '../message-box/wording.ts';
import { type AddressState, viewOf } from '../state/address.ts';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import { useLastTurn } from '../state/use-last-turn.ts';
import { ConflictOffer } from '../steering/conflict-offer.tsx';
import { useSteering } from '../steering/use-steering.ts';
import { Markdown } from '../text/markdown.tsx';
import { ALLOW_CHORD, hasFullKeyboard } from './card-keys.ts';
import type { Place } from './card-line.tsx';
import type { ClearCard } from './clearing.tsx';
import { QueueCard } from './queue-card.tsx';
import type { SessionItem } from './queue-items.ts';
import { TurnFacts } from './turn-facts.tsx';
import type { Queue } from './use-queue.ts';

interface Props {
  item: SessionItem;
  place: Place;
  queue: Queue;
  clear: ClearCard;
}

const CHORD = ALLOW_CHORD.keys.join('+');
const TURN_ADVICE = `Enter sends a reply, where the agent takes one. With nothing typed, ${CHORD} marks this as done.`;
const ALERT_ADVICE = 'Enter sends a note, where the agent takes one. Tab reaches the buttons.';
const GIST_LENGTH = 100;

/** A session whose turn has ended or failed, or that has alerts. */
export function SessionCard({ item, place, queue, clear }: Props): ReactNode {
  const { session, sessionId, group, turn, alerts, since } = item;
  const { marks } = useDashboard();
  const card = useRef<HTMLElement>(null);
  const wasAnswered = useRef(false);
  const [repliedSince, setRepliedSince] = useState<number>();
  const news = newsOfReply(session, useDraft(sessionId));

  function markDone(click?: MouseEvent): void {
    const undo = { text: `Done: ${makeVisible(session.title)}`, run: () => marks.set(sessionId, { seen_until: 0 }) };
    clear({ card: card.current, click, save: () => marks.see(sessionId, since), undo });
  }
  async function dismissAlerts(): Promise<void> {
    for (const { key } of alerts) await marks.set(sessionId, { dismissed_notice: key });
  }
  /** A card that still has the focus when it leaves the queue says so, which only a person at the keyboard needs. */
  function releaseFocus(click: MouseEvent): void {
    // `detail` is 0 when the button was pressed by keyboard.
    if (click.detail > 0 || !hasFullKeyboard()) queue.move(0);
  }
  async function onSend(sending: Promise<boolean>, click: MouseEvent): Promise<void> {
    releaseFocus(click);
    wasAnswered.current = true;
    if (await sending) {
      setRepliedSince(since);
      queue.goOn?.(card.current, 'answer');
    }
    wasAnswered.current = false;
  }

  const controls = (
    <Reply session={session} onSend={onSend} onStop={releaseFocus}>
      {turn && <OpenTurn session={session} />}
      <button
        type="button"
        className="quiet"
        title={
          turn ? `Take it out of the queue (${CHORD})` : 'Take it out of the queue. The session still shows the alert.'
        }
        aria-keyshortcuts={turn && ALLOW_CHORD.aria}
        onClick={turn ? markDone : (click) => clear({ card: card.current, click, save: dismissAlerts })}
      >
        {turn ? 'Done' : 'Dismiss'}
      </button>
    </Reply>
  );
  return (
    <QueueCard
      ref={card}
      place={place}
      queue={queue}
      group={group}
      about={session}
      since={since}
      gist={news?.text ?? gistOf(item)}
      subject={makeVisible(session.title)}
      hasReplied={repliedSince === since}
      isWarning={news ? news.isWarning : group === 'trouble'}
      advice={turn ? TURN_ADVICE : ALERT_ADVICE}
      wasAnswered={wasAnswered}
      onChord={turn && markDone}
      controls={controls}
    >
      {alerts.map((alert) => (
        <Fragment key={alert.key}>
          <p className="problem">{makeVisible(alert.text)}</p>
          {alert.kind === 'conflict' && <ConflictOffer sessionId={sessionId} alert={alert} />}
        </Fragment>
      ))}
      {turn?.kind === 'failed' ? (
        <p className="problem">
          <b>The turn failed.</b> {makeVisible(turn.text) || 'The agent gave no reason.'}
        </p>
      ) : (
        turn && (turn.text ? <Markdown text={turn.text} /> : <p className="note">It finished without a message.</p>)
      )}
      {turn && <TurnFacts session={session} />}
    </QueueCard>
  );
}

/** A component of its own, so that only an open card asks the server whether this browser may steer. */
function Reply(
  props: { session: Session } & Pick<ComponentProps<typeof QuickReply>, 'onSend' | 'onStop' | 'children'>,
): ReactNode {
  const isBesideBox = useSlice(useDashboard().address, (state) => showsBoxOf(state, props.session.session_id));
  return <QuickReply {...props} isBesideBox={isBesideBox} {...useSteering(props.session)} />;
}

/** Details, a sub-agent's conversation and a replay have no message box. */
function showsBoxOf(address: AddressState, sessionId: string): boolean {
  const { session, tab, agent, at } = address;
  return viewOf(address) === 'session' && session === sessionId && tab !== 'details' && !agent && !at;
}

function OpenTurn({ session }: { session: Session }): ReactNode {
  const { address } = useDashboard();
  const { data, isEnabled } = useLastTurn(session);
  const hasChanges = isEnabled && data?.files !== 0;
  return (
    <button type="button" onClick={() => address.openTurn(session.session_id, hasChanges)}>
      {hasChanges ? 'Review' : 'Read'}
    </button>
  );
}

/** What became of the person's own text. A folded card must show it, or a failed reply would go unnoticed. */
function newsOfReply({ commands }: Session, { text, sent }: Draft): { text: string; isWarning: boolean } | undefined {
  const last = sent.at(-1);
  const reply = last && (commands?.find((each) => isSameCommand(each, last)) ?? last);
  if (reply && hasFailed(reply)) return { text: 'your message did not arrive', isWarning: true };
  if (reply && isOpen(reply)) return { text: 'your message is on its way', isWarning: false };
  return text.trim() ? { text: `draft: ${oneLine(text, GIST_LENGTH)}`, isWarning: false } : undefined;
}

function gistOf({ turn, alerts: [alert] }: SessionItem): string {
  if (turn?.kind === 'failed') return oneLine(turn.text || 'the turn failed', GIST_LENGTH);
  return alert?.summary ?? (turn?.kind === 'question' ? 'asked you' : 'finished');
}
