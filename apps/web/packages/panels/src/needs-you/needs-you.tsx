import { type ReactNode, useEffect, useRef, useState } from 'react';
import { AlwaysDialog } from '../rules/always-dialog.tsx';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import type { Card, LiveFeed } from '../state/live-feed.ts';
import { BackToRequests } from './back-to-requests.tsx';
import { LinkedRequest } from './linked-request.tsx';
import { OverruledNotice, TerminalNotice, waitingInTerminals } from './notices.tsx';
import { PastRequests } from './past-requests.tsx';
import { RequestCard } from './request-card.tsx';

const OUTCOME_SHOWN_MS = 2500;
const SWEEP_MS = 500;

export function NeedsYou(): ReactNode {
  const { live, moment, preferences } = useDashboard();
  const cards = useSlice(live, (state) => state.cards);
  const generation = useSlice(live, (state) => state.generation);
  const sessions = useSlice(moment, (state) => state.present);
  const prompted = waitingInTerminals(sessions, cards);
  const seen = useSlice(preferences, (state) => state.seenDenials);
  const count = cards.filter(({ outcome }) => !outcome).length + prompted.length;
  const [ruleFor, setRuleFor] = useState<Card['request']>();
  const list = useRef<HTMLElement>(null);
  useSweep(live, cards, list);

  const overruled = sessions.flatMap((session) =>
    session.overruled_denials.map((denial) => ({ session, denial, key: `${session.session_id} ${denial.call_id}` })),
  );
  return (
    <section ref={list} id="needs-you" className="needs-you" aria-labelledby="needs-you-heading" tabIndex={-1}>
      <h2 id="needs-you-heading" className={count > 0 ? 'calling' : ''} aria-live="polite">
        Needs you{count > 0 && ` · ${count}`}
      </h2>
      <div className="cards">
        {cards.map((card) => (
          <RequestCard key={`${generation} ${card.request.id}`} card={card} onAlways={setRuleFor} />
        ))}
        {prompted.map((member) => (
          <TerminalNotice key={member.id} member={member} />
        ))}
        {overruled
          .filter(({ key }) => !seen[key])
          .map(({ key, ...notice }) => (
            <OverruledNotice key={key} {...notice} onDismiss={() => preferences.remember('seenDenials', key, true)} />
          ))}
        <LinkedRequest />
        {count === 0 && cards.length === 0 && <p className="empty">Nobody is waiting for you.</p>}
      </div>
      {ruleFor && <AlwaysDialog request={ruleFor} onClose={() => setRuleFor(undefined)} />}
      <PastRequests />
      <BackToRequests count={count} section={list} />
    </section>
  );
}

/** Puts settled cards away, but never while that would move a pending one under the pointer. */
function useSweep(live: LiveFeed, cards: Card[], list: { current: HTMLElement | null }): void {
  const settledAt = useRef(new WeakMap<Card, number>()).current;
  useEffect(() => {
    const settled = cards.filter(({ outcome }) => outcome);
    if (settled.length === 0) return;
    for (const card of settled) settledAt.set(card, settledAt.get(card) ?? Date.now());

    const timer = setInterval(() => {
      const isPointedAt = matchMedia('(hover: hover)').matches && list.current?.matches(':hover');
      const lastPending = isPointedAt ? cards.findLastIndex(({ outcome }) => !outcome) : -1;
      // In a list that is scrolled, losing a card at the end pulls the others down.
      if (lastPending >= 0 && (list.current?.scrollTop || window.scrollY)) return;
      for (const card of cards.slice(lastPending + 1)) {
        if (Date.now() - (settledAt.get(card) ?? Date.now()) < OUTCOME_SHOWN_MS) continue;
        // A keyboard user keeps their place in the page, and no other card inherits the focus.
        if (document.activeElement?.closest(`[data-request="${card.request.id}"]`))
          list.current?.focus({ preventScroll: true });
        live.putAway(card.request.id);
      }
    }, SWEEP_MS);
    return () => clearInterval(timer);
  }, [live, cards, list, settledAt]);
}
