import type { EventsQuery } from '@echo/client';
import type { StoredEvent } from '@echo/envelope';
import { useEffect, useState } from 'react';
import { messageOf } from '../text/format.ts';
import { useDashboard, useSlice } from './dashboard.ts';

export interface EventWindow {
  /** By id. `undefined` until the first page is in. */
  events?: StoredEvent[];
  /** Present when there are earlier events. */
  loadEarlier?(): void;
  failure?: string;
}

const PAGE = 1000;
const GATHER_MS = 250;

/**
 * The latest events that match, kept up to date. The oldest are let go as new ones come, so memory stays flat.
 * `query` must keep its identity between renders.
 */
export function useEvents(query: EventsQuery): EventWindow {
  const { client, live } = useDashboard();
  const generation = useSlice(live, (state) => state.generation);
  const [loaded, setLoaded] = useState<{ query: EventsQuery; window: EventWindow }>();

  useEffect(() => {
    if (generation === 0) return;
    let events: StoredEvent[] = [];
    let room = PAGE;
    let hasEarlier = false;
    let isWanted = true;
    let isLoaded = false;
    let gathering: ReturnType<typeof setTimeout> | undefined;

    function publish(failure?: string): void {
      clearTimeout(gathering);
      gathering = undefined;
      hasEarlier ||= events.length > room;
      events = events.slice(-room);
      const loadEarlier = hasEarlier || failure ? () => load(events[0]?.id) : undefined;
      if (isWanted && (isLoaded || failure))
        setLoaded({ query, window: { events: [...events], loadEarlier, failure } });
    }

    async function load(before?: number): Promise<void> {
      try {
        const page = await client.events({ ...query, limit: PAGE, before });
        const first = events[0]?.id ?? Number.POSITIVE_INFINITY;
        const last = page.events.at(-1)?.id ?? 0;
        // The stream may have brought some of the first page already, and more after it.
        events =
          before === undefined
            ? [...page.events, ...events.filter(({ id }) => id > last)]
            : [...page.events.filter(({ id }) => id < first), ...events];
        room = Math.max(room, events.length + (before === undefined ? 0 : PAGE));
        hasEarlier = page.next !== null;
        isLoaded = true;
        publish();
      } catch (error) {
        publish(messageOf(error));
      }
    }

    const stopListening = live.onEvent((event) => {
      if (!matches(query, event) || event.id <= (events.at(-1)?.id ?? 0)) return;
      events.push(event);
      gathering ??= setTimeout(publish, GATHER_MS);
    });
    load();
    return () => {
      isWanted = false;
      stopListening();
      clearTimeout(gathering);
    };
  }, [client, live, generation, query]);

  return loaded?.query === query ? loaded.window : {};
}

function matches(query: EventsQuery, event: StoredEvent): boolean {
  const fields = ['session_id', 'source_app', 'agent_kind', 'event_type'] as const;
  const isInTime = query.until === undefined || event.timestamp <= Number(query.until);
  return (
    isInTime && fields.every((field) => query[field] === undefined || [query[field]].flat().includes(event[field]))
  );
}
