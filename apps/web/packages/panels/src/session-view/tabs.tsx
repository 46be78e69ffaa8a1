import type { Session } from '@echo/sessions';
import type { KeyboardEvent, ReactNode } from 'react';
import { isInTurn } from '../sessions/is-in-turn.ts';
import type { AddressState } from '../state/address.ts';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import { useLastTurn } from '../state/use-last-turn.ts';

const TABS = { conversation: 'Conversation', changes: 'Changes', details: 'Details' } as const;
type Tab = keyof typeof TABS;
const ORDER = Object.keys(TABS) as Tab[];
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function tabOf({ tab }: AddressState): Tab {
  return ORDER.find((known) => known === tab) ?? 'conversation';
}

export function Tabs({ session }: { session: Session }): ReactNode {
  const { address, moment } = useDashboard();
  const isReplay = useSlice(moment, (state) => state.isReplay);
  // A running turn has no final count, and would ask for one at every event.
  const isCounted = !isReplay && !isInTurn(session);
  const { data } = useLastTurn(session, isCounted);
  const files = isCounted ? (data?.files ?? 0) : 0;
  const current = useSlice(address, tabOf);
  const show = (tab: Tab): void => address.go({ tab: tab === 'conversation' ? undefined : tab });

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const next = step && !event.altKey && ORDER.at((ORDER.indexOf(current) + step) % ORDER.length);
    if (!next) return;
    show(next);
    document.getElementById(`tab-${next}`)?.focus();
  }
  return (
    <div className="session-tabs" role="tablist" aria-label="Parts of the session" onKeyDown={onKeyDown}>
      {ORDER.map((tab) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          aria-selected={tab === current}
          aria-controls="session-panel"
          tabIndex={tab === current ? 0 : -1}
          onClick={() => show(tab)}
        >
          {TABS[tab]}
          {tab === 'changes' && files > 0 && <span title="Files changed in the last turn"> {files}</span>}
        </button>
      ))}
    </div>
  );
}
