import { type Answer, makeVisible, messageOf } from '@echo/envelope';
import { AnswerForm, pressButtonForKey, Risks, useSteadiness } from '@echo/panels/parts';
import { type ReactNode, useRef, useState } from 'react';
import type { ApprovalRequest } from '../../safety/approval.ts';
import { call } from './api.ts';
import { CallInput } from './call.tsx';

interface Props {
  sessionId: string;
  request: ApprovalRequest;
}

export function ApprovalCard({ sessionId, request: { tool, risks, reason } }: Props): ReactNode {
  const card = useRef<HTMLElement>(null);
  const isSteady = useSteadiness(card);
  const [failure, setFailure] = useState<string>();
  const question = `Allow ${makeVisible(tool.name)}?`;

  function answer(given: Answer): void {
    // The card is about to go, and would take the focus with it.
    document.getElementById('message')?.focus();
    call('POST', `/sessions/${sessionId}/approvals/${tool.call_id}`, given).catch((error) =>
      setFailure(messageOf(error)),
    );
  }

  return (
    <section ref={card} className="card pending" aria-label="Approval" tabIndex={-1} onKeyDown={pressButtonForKey}>
      <b role="alert">{question}</b>
      {reason && <p className="note warning">{makeVisible(reason)}</p>}
      <CallInput tool={tool} isWhole />
      <Risks risks={risks.length > 0 ? risks : undefined} />
      {JSON.stringify(tool).includes('[REDACTED]') && (
        <p className="note warning">Part of this looks like a secret, and is hidden.</p>
      )}
      <fieldset disabled={!isSteady}>
        <AnswerForm ask={{ type: 'permission', question }} canApprove onAnswer={answer}>
          {null}
        </AnswerForm>
      </fieldset>
      {failure && <p className="note warning">{failure}</p>}
    </section>
  );
}
