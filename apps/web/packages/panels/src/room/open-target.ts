import type { Member, Target, Thing } from '@echo/workroom';
import { viewOf } from '../state/address.ts';
import type { Dashboard } from '../state/dashboard.ts';
import { isNarrowScreen } from '../state/narrow-screen.ts';
import { hasChangedFiles } from '../state/use-last-turn.ts';
import type { RoomDriver } from './room-driver.ts';

/** Longer than the gap between the two taps of a double tap. */
const DOUBLE_TAP_MS = 450;
const RECENT_CALLS = 200;

/** Opens what a click in the room stands for. A click on nothing clears the selection. */
export function openTarget(target: Target | undefined, dashboard: Dashboard, driver: RoomDriver): void {
  const { address } = dashboard;
  if (target?.kind === 'member') address.select(target.member.session.session_id, target.member.agentId);
  else if (target?.kind === 'card') goToCard(target.member);
  else if (target?.kind === 'thing') OPEN_THING[target.thing.kind](target.thing.sessionId, dashboard);
  else if (target?.kind === 'project') {
    address.go({ follow: undefined });
    driver.stage.showProject(target.rug);
    driver.redraw();
  } else address.select(undefined);
}

const OPEN_THING: Record<Thing['kind'], (sessionId: string, dashboard: Dashboard) => void> = {
  change: (id, { address }) => address.review(id, 'session'),
  finished: openFinishedTurn,
  question: (id, { address }) => address.select(id),
  tests: openLatestTestRun,
  // The task list is under the conversation.
  progress: (id, { address }) => address.select(id),
  // Selecting a session opens its card, which names the conflict.
  conflict: (id, { address }) => address.select(id),
  context(id, { address }) {
    address.select(id);
    address.go({ tab: 'details' });
  },
};

async function openFinishedTurn(id: string, { address }: Dashboard): Promise<void> {
  const [selection, view] = [address.selections.get(), viewOf(address.get())];
  const hasChanges = await hasChangedFiles(id);
  const hasMovedOn = address.selections.get() !== selection || viewOf(address.get()) !== view;
  if (!hasMovedOn) address.openTurn(id, hasChanges);
}

/** Opens the conversation at once, and moves to the run if it is among the session's recent calls. */
async function openLatestTestRun(id: string, { address, client, moment }: Dashboard): Promise<void> {
  address.select(id);
  const selection = address.selections.get();
  const { isReplay, now } = moment.get();
  const query = { session_id: id, event_type: ['tool.end'], limit: RECENT_CALLS, until: isReplay ? now : undefined };
  const page = await client.events({ ...query, order: 'time' }).catch(() => undefined);
  const run = page?.events.findLast(({ work_effect }) => work_effect?.tests);
  const isStillOpen = address.selections.get() === selection && address.get().session === id;
  if (run && isStillOpen) address.go({ agent: run.agent_id, event: String(run.id) });
}

function goToCard({ session, agentId }: Member): void {
  const cards = document.querySelectorAll<HTMLElement>('.pending[data-card][data-group=blocked]');
  const card = [...cards].find(({ dataset }) => dataset.session === session.session_id && dataset.agent === agentId);
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: 'nearest' });
  // On a phone the card has now scrolled under the finger, where a second tap could answer it.
  if (isNarrowScreen()) ignoreClicksFor(DOUBLE_TAP_MS);
}

function ignoreClicksFor(ms: number): void {
  const ignore = (click: MouseEvent): void => {
    click.preventDefault();
    click.stopPropagation();
  };
  window.addEventListener('click', ignore, { capture: true, signal: AbortSignal.timeout(ms) });
}
