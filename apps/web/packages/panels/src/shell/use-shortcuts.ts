import { memberId } from '@echo/workroom';
import { flushSync } from 'react-dom';
import { linesOf } from '../sessions/session-list.tsx';
import { VIEWS, type ViewName } from '../state/address.ts';
import { useDashboard } from '../state/dashboard.ts';
import { useKeys } from './use-keys.ts';

/** The keys that work in every view. The room adds its own, and a card takes its own while it has the focus. */
export function useShortcuts(): void {
  const { address, moment, replay, spotlight } = useDashboard();

  function nextWhoNeedsYou({ shiftKey }: KeyboardEvent): void {
    const all = [...document.querySelectorAll<HTMLElement>('.needs-you [data-session]')];
    const cards = shiftKey ? all.reverse() : all;
    const current = cards.findIndex((card) => card.contains(document.activeElement));
    const next = [...cards.slice(current + 1), ...cards].find((card) => card.matches('.pending'));
    if (!next?.dataset.session) return;
    next.focus();
    address.select(next.dataset.session, next.dataset.agent);
    spotlight.set({ id: memberId(next.dataset.session, next.dataset.agent) });
  }

  function selectNeighbour(step: number): void {
    const members = linesOf(moment.get().sessions).filter((line) => 'session' in line);
    const { session = '', agent } = address.get();
    const current = members.findIndex(({ id }) => id === memberId(session, agent));
    const next = members.at((Math.max(current, step < 0 ? 0 : -1) + step) % members.length);
    if (next) address.select(next.session.session_id, next.agentId);
  }

  const views = (Object.keys(VIEWS) as ViewName[]).map((view, index) => [index + 1, () => address.show(view)]);
  useKeys({
    ...Object.fromEntries(views),
    n: nextWhoNeedsYou,
    j: () => selectNeighbour(1),
    k: () => selectNeighbour(-1),
    Escape: () => address.select(undefined),
    p: () => replay.togglePlay(),
    '[': () => replay.seek(moment.get().now - 10_000),
    ']': () => replay.seek(moment.get().now + 10_000),
    '0': () => replay.goLive(),
    '/': () => {
      // The box exists only once the view has been rendered, and the next key may already be on its way.
      flushSync(() => address.show('events'));
      document.getElementById('search')?.focus();
    },
  });
}
