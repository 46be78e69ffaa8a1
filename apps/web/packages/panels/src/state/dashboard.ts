import { createClient, type EchoClient } from '@echo/client';
import { createContext, use, useSyncExternalStore } from 'react';
import { Address } from './address.ts';
import { Clock } from './clock.ts';
import { LiveFeed } from './live-feed.ts';
import type { Observable } from './observable.ts';
import { Preferences } from './preferences.ts';

/** Everything that the panels share. */
export interface Dashboard {
  client: EchoClient;
  live: LiveFeed;
  address: Address;
  clock: Clock;
  preferences: Preferences;
}

export function openDashboard(): Dashboard {
  const client = createClient({ url: location.origin });
  const live = new LiveFeed(client);
  live.connect(!document.hidden);
  document.addEventListener('visibilitychange', () => live.setAnswering(!document.hidden));
  return { client, live, address: new Address(), clock: new Clock(), preferences: new Preferences() };
}

export const DashboardContext = createContext<Dashboard | undefined>(undefined);

export function useDashboard(): Dashboard {
  const dashboard = use(DashboardContext);
  if (!dashboard) throw new Error('A panel was rendered outside the dashboard.');
  return dashboard;
}

/** Renders again when what `pick` returns is no longer the same value, so it must not make a new object. */
export function useSlice<T extends object, Slice>(source: Observable<T>, pick: (state: T) => Slice): Slice {
  return useSyncExternalStore(source.subscribe, () => pick(source.get()));
}
