import type { EventFilter } from '@echo/client';
import type { StoredEvent } from '@echo/envelope';
import { messageOf } from '@echo/envelope';
import { useEffect, useState } from 'react';
import { useDashboard, useSlice } from '../state/dashboard.ts';

export interface Excerpt {
  field: string;
  parts: { text: string; match?: true }[];
}

export interface Hit {
  event: StoredEvent;
  excerpts: Excerpt[];
}

interface Reply {
  events: StoredEvent[];
  next: string | null;
  excerpts: Record<number, Excerpt[]>;
  unindexed: number;
}

interface Found {
  /** Newest first. */
  hits: Hit[];
  next: string | null;
  unindexed: number;
}

export interface Search {
  /** The last results, which stay while the next ones load. */
  found?: Found;
  failure?: string;
  isLoading: boolean;
  again(): void;
  loadOlder(): void;
}

const PAGE = 50;
const TYPING_PAUSE_MS = 120;
const INDEXING_RETRY_MS = 3000;
/** Far more than the words that the server reads, and short enough for any proxy. */
const MAX_QUERY_LENGTH = 800;

/** Searches all history as the text is typed. `filter` must keep its identity between renders. */
export function useSearch(text: string, filter: EventFilter): Search {
  const { api, live } = useDashboard();
  const isConnected = useSlice(live, ({ connection }) => connection === 'live');
  const q = text.trimStart().slice(0, MAX_QUERY_LENGTH);
  // A new object asks again. `older` is what to go on from, and is dropped when the search changes.
  const [wanted, setWanted] = useState<{ q: string; filter: EventFilter; older?: Found }>({ q, filter });
  if (wanted.q !== q || wanted.filter !== filter) setWanted({ q, filter });
  const [{ answers, found, failure }, setResult] = useState<{ answers?: object; found?: Found; failure?: string }>({});

  useEffect(() => {
    if (!isConnected) return;
    const { q, filter, older } = wanted;
    const stale = new AbortController();
    let timer = setTimeout(ask, TYPING_PAUSE_MS);

    async function ask(): Promise<void> {
      const query = { ...filter, q, limit: PAGE, cursor: older?.next ?? undefined };
      try {
        const { events, excerpts, next, unindexed } = await api.call<Reply>('GET', '/events', {
          query,
          signal: stale.signal,
        });
        if (stale.signal.aborted) return;
        const hits = events.map((event) => ({ event, excerpts: excerpts[event.id] ?? [] })).reverse();
        // What the first page could not search is newer than any older page.
        const whole = { hits: [...(older?.hits ?? []), ...hits], next, unindexed: older?.unindexed ?? unindexed };
        setResult({ answers: wanted, found: whole });
        if (unindexed > 0 && !older) timer = setTimeout(ask, INDEXING_RETRY_MS);
      } catch (error) {
        if (!stale.signal.aborted) setResult({ answers: wanted, found: older, failure: messageOf(error) });
      }
    }
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [api, wanted, isConnected]);

  const isLoading = answers !== wanted;
  return {
    found,
    failure,
    isLoading,
    again: () => setWanted({ q, filter }),
    loadOlder: () => isLoading || setWanted({ q, filter, older: found }),
  };
}
