import { makeVisible } from '@echo/envelope';
import type { Session } from '@echo/sessions';
import { useQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { addressOfHit, Marked } from '../search/hit-row.tsx';
import { useSearch } from '../search/use-search.ts';
import { Lamp } from '../sessions/lamp.tsx';
import { Usage } from '../shell/usage.tsx';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import { formatMoment } from '../text/format.ts';
import { type Entry, groupsFor } from './entries.ts';
import { FIELD, type FinderProps } from './finder-props.ts';

const MOST_HITS = 6;
/** An older session is found by its text. */
const LATEST_SESSIONS = 500;
const NO_FILTER = {};

/** The palette's field and results. */
export function Finder({ actions, text, onType, early, onChoose }: FinderProps): ReactNode {
  const dashboard = useDashboard();
  const sessions = useSessions();
  const groups = groupsFor(text, sessions, dashboard, actions);
  const typed = text.trim();
  const searchAll: Entry = {
    id: 'search all',
    title: `Search all history for “${makeVisible(typed)}”`,
    run: () =>
      dashboard.address.go({
        view: 'events',
        q: typed,
        project: undefined,
        kind: undefined,
        type: undefined,
        only: undefined,
      }),
  };

  const applyEarlyKeys = useEffectEvent(() => {
    const entries = [...groups.flatMap(({ entries }) => entries), searchAll];
    const { run } = entries[early.steps] ?? searchAll;
    // React cannot close the palette at once from inside an effect.
    if (early.isChosen) queueMicrotask(() => onChoose(run));
  });
  useEffect(() => applyEarlyKeys(), []);

  const item = ({ id, title, detail, session, run }: Entry): ReactNode => (
    <Command.Item key={id} value={id} onSelect={() => onChoose(run)}>
      {session && <Lamp member={{ session, agent: session }} />}
      <span>{title}</span>
      {detail && <span className="aside">{detail}</span>}
    </Command.Item>
  );
  return (
    <Command label="Search or jump to" shouldFilter={false} vimBindings={false} loop>
      <Command.Input {...FIELD} value={text} onValueChange={onType} />
      <Command.List label="Results">
        {groups.map(({ heading, entries }) => (
          <Command.Group key={heading} heading={heading}>
            {entries.map(item)}
          </Command.Group>
        ))}
        {typed && (
          <Command.Group heading="Past text">
            {item(searchAll)}
            <Hits text={text} onChoose={onChoose} />
          </Command.Group>
        )}
      </Command.List>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: keys pressed here must not choose from the list */}
      <footer onKeyDown={(event) => event.stopPropagation()}>
        <span className="aside when-wide">↑ ↓ to choose · Enter to open · Esc to close</span>
        <Usage namesUnpriced onLeave={() => onChoose(() => {})} />
      </footer>
    </Command>
  );
}

/** The sessions that the page follows, and earlier ones from the server. */
function useSessions(): Session[] {
  const { client, live } = useDashboard();
  const followed = useSlice(live, (state) => state.sessions);
  const { data: latest } = useQuery({
    queryKey: ['history', 'latest-sessions'],
    queryFn: () => client.sessions({ limit: LATEST_SESSIONS }),
  });
  return [...new Map([...(latest?.sessions ?? []), ...followed].map((each) => [each.session_id, each])).values()];
}

function Hits({ text, onChoose }: Pick<FinderProps, 'text' | 'onChoose'>): ReactNode {
  const { address } = useDashboard();
  const { found, failure } = useSearch(text, NO_FILTER);
  if (failure) return <Command.Item disabled>Past text could not be searched. {failure}</Command.Item>;
  return found?.hits.slice(0, MOST_HITS).map(({ event, excerpts: [excerpt], title = event.source_app }) => {
    return (
      excerpt && (
        <Command.Item
          key={event.id}
          value={`hit ${event.id}`}
          className="palette-hit"
          onSelect={() => onChoose(() => address.go(addressOfHit(event)))}
        >
          <Marked excerpt={excerpt} />
          <span className="aside">
            {makeVisible(title)} · {formatMoment(event.timestamp)}
          </span>
        </Command.Item>
      )
    );
  });
}
