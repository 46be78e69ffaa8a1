import { EchoError } from '@echo/client';
import { isAllowed, messageOf, type Outcome } from '@echo/envelope';
import { describeOutcome, describeRequest, handBackAt } from '@echo/sessions';
import { memo, type ReactNode, useRef, useState } from 'react';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import type { Card } from '../state/live-feed.ts';
import { useWholeEvent } from '../state/use-whole-event.ts';
import { Age } from '../text/age.tsx';
import { AnswerForm } from './answer-forms.tsx';
import { CardHeading } from './card-heading.tsx';
import { pressButtonForKey } from './card-keys.ts';
import { RequestDetails } from './request-details.tsx';
import { useSteadiness } from './use-steadiness.ts';

interface Props {
  card: Card;
  onAlways(request: Card['request']): void;
}

export const RequestCard = memo(function RequestCard({ card, onAlways }: Props): ReactNode {
  const { client, live } = useDashboard();
  const { request, outcome } = card;
  const whole = useWholeEvent(request);
  const isConnected = useSlice(live, ({ connection }) => connection === 'live');
  const element = useRef<HTMLElement>(null);
  const isSteady = useSteadiness(element);
  const [{ isSending, failure }, setProgress] = useState<{ isSending?: boolean; failure?: string }>({});

  async function send(call: () => Promise<Outcome>): Promise<void> {
    // The button is about to be disabled. With the focus on this card, a repeated key cannot reach another.
    element.current?.focus({ preventScroll: true });
    setProgress({ isSending: true });
    try {
      live.settle(await call());
      setProgress({});
    } catch (error) {
      const isTooLate = error instanceof EchoError && error.status === 409;
      setProgress({ failure: isTooLate ? messageOf(error) : `Not sent. ${messageOf(error)}` });
    }
  }

  const shown = whole ?? request;
  const ask = shown.human_in_the_loop ?? request.human_in_the_loop;
  return (
    <article
      ref={element}
      className={`card request ${outcome ? 'settled' : 'pending'}`}
      data-request={request.id}
      data-session={request.session_id}
      data-agent={request.agent_id}
      tabIndex={-1}
      aria-label={describeRequest(request)}
      onKeyDown={pressButtonForKey}
    >
      <CardHeading about={request} detail={request.tool?.name} remark={!outcome && <TimeLeft card={card} />}>
        {!outcome && (
          <>
            waiting <Age of={request.timestamp} />
          </>
        )}
      </CardHeading>
      <RequestDetails request={shown} />
      {!whole && <p className="note">Loading all of it…</p>}
      {whole?.shortened && (
        <p className="note warning">This was too long for the agent to send whole, so you see only its start.</p>
      )}
      <div className="answer">
        <fieldset disabled={isSending || !isSteady} inert={outcome !== undefined}>
          <AnswerForm
            ask={ask}
            canApprove={whole !== undefined && isConnected}
            onAnswer={(answer) => send(() => client.respond(request.id, answer))}
          >
            {ask.type === 'permission' && request.tool && request.tool.kind !== 'plan' && (
              <button
                type="button"
                data-key="r"
                aria-keyshortcuts="R"
                disabled={!whole || !isConnected}
                onClick={() => onAlways(request)}
              >
                Always allow…
              </button>
            )}
            <button
              type="button"
              className="quiet"
              data-key="t"
              aria-keyshortcuts="T"
              title="Leaves it to the agent's own prompt. One that has no terminal refuses the call."
              onClick={() => send(() => client.cancel(request.id))}
            >
              Answer in terminal
            </button>
          </AnswerForm>
        </fieldset>
        <p className={`outcome ${isAllowed(outcome) ? 'allowed' : ''}`} role="status">
          {outcome && describeOutcome(outcome).replace(/^./, (first) => first.toUpperCase())}
        </p>
      </div>
      {failure && (
        <p className="note warning" role="alert">
          {failure}
        </p>
      )}
    </article>
  );
});

function TimeLeft({ card: { request } }: { card: Card }): ReactNode {
  const { live } = useDashboard();
  const away = useSlice(live, (state) => state.away);
  const goesBackAt = handBackAt(request, away);
  return goesBackAt ? (
    <span title="Then the agent asks in its terminal. One that has no terminal refuses the call.">
      goes back in <Age of={goesBackAt} isAhead />
    </span>
  ) : (
    <span title="Then it expires">
      <Age of={request.expires_at} isAhead /> left
    </span>
  );
}
