import { plural } from '@echo/envelope';
import type { Session } from '@echo/sessions';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { choicesFor } from '../../message-box/choices.ts';
import { MessageBox } from '../../message-box/message-box.tsx';
import type { Attachment } from '../../message-box/use-sender.ts';
import { queueOf } from '../../needs-you/queue-items.ts';
import { useDashboard } from '../../state/dashboard.ts';
import { hasChangedFiles } from '../../state/use-last-turn.ts';
import { useSteering } from '../../steering/use-steering.ts';
import { CodeBlock } from '../../text/code-block.tsx';
import { Disclosure } from '../../text/disclosure.tsx';
import { composeReview, placeOf } from './comments.ts';
import { changeComments, useComments } from './unsent-comments.ts';

interface Props {
  session: Session;
  /** Missing until the changes have loaded. */
  markReviewed?(): Promise<unknown>;
}

/** The two ways to end a review: send the comments, or accept the changes and go on to the next session. */
export function ReviewFooter({ session, markReviewed }: Props): ReactNode {
  const { session_id } = session;
  const { address, marks, moment } = useDashboard();
  const steering = useSteering(session);
  const comments = useComments(session_id).filter(({ text }) => text.trim());

  const attachment: Attachment = {
    name: plural(comments.length, 'comment'),
    addTo: (text) => composeReview(comments, text),
    onSent() {
      // Keep what was written while the call was under way.
      const sent = new Map(comments.map((comment) => [placeOf(comment), comment.text]));
      changeComments(session_id, (all) => all.filter((comment) => sent.get(placeOf(comment)) !== comment.text));
      // If this fails, "Since my review" only shows more than it needs to.
      markReviewed?.().catch(() => {});
    },
  };
  const accept = useMutation({
    async mutationFn() {
      const turns = queueOf(moment.get().present, []).filter((item) => item.kind === 'session');
      const own = turns.find(({ sessionId }) => sessionId === session_id)?.turn;
      await markReviewed?.();
      if (own) await marks.see(session_id, own.since);
      const next = turns.find(({ sessionId, turn }) => turn && sessionId !== session_id)?.sessionId;
      return { next, hasChanges: next !== undefined && (await hasChangedFiles(next)) };
    },
  });
  function goOn({ next, hasChanges }: { next?: string; hasChanges: boolean }): void {
    if (next === undefined) address.select(undefined);
    else address.openTurn(next, hasChanges);
  }

  return (
    <footer>
      {accept.error && (
        <p className="note warning" role="alert">
          Not saved. {accept.error.message}
        </p>
      )}
      {comments.length > 0 && !choicesFor(session, steering.barrier).kind && (
        <Disclosure className="review-as-text" summary="Your comments as text, to paste into its terminal">
          <CodeBlock kind="text" text={composeReview(comments, '')} />
        </Disclosure>
      )}
      <MessageBox session={session} {...steering} attachment={comments.length > 0 ? attachment : undefined} />
      <button
        type="button"
        className="looks-good"
        title="Mark this review and this turn as done, and open the next finished turn"
        disabled={!markReviewed || accept.isPending}
        // The second click of a double click would accept the next session unread.
        onClick={({ detail }) => detail < 2 && accept.mutate(undefined, { onSuccess: goOn })}
      >
        Looks good, next
      </button>
    </footer>
  );
}
