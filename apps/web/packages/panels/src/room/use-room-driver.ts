import { memberId } from '@echo/workroom';
import { type RefObject, useEffect, useState } from 'react';
import { useDashboard } from '../state/dashboard.ts';
import { listenToPointers } from './pointer-gestures.ts';
import { RoomDriver } from './room-driver.ts';

/** Starts a driver on the room's elements, and feeds it the dashboard's state without going through React. */
export function useRoomDriver(
  surface: RefObject<HTMLElement | null>,
  labels: RefObject<HTMLElement | null>,
): RoomDriver | undefined {
  const { live, clock, address } = useDashboard();
  const [running, setRunning] = useState<RoomDriver>();

  useEffect(() => {
    if (!surface.current || !labels.current) return;
    const driver = new RoomDriver(labels.current);
    const { stage } = driver;
    const stopping = new AbortController();

    let shownGeneration = 0;
    function show(): void {
      const { sessions, generation } = live.get();
      driver.show(sessions, Date.now(), generation !== shownGeneration);
      shownGeneration = generation;
    }
    function select(): void {
      const { session, agent } = address.get();
      stage.attend({ selected: session && memberId(session, agent) });
      driver.refresh();
    }
    const resizing = new ResizeObserver(([entry]) => {
      if (!entry?.contentRect.width) return;
      stage.camera.resize({ width: entry.contentRect.width, height: entry.contentRect.height });
      driver.redraw();
    });

    resizing.observe(surface.current);
    listenToPointers(
      surface.current,
      driver,
      { onPick: (member) => address.select(member?.session.session_id, member?.agentId), onPan: () => {} },
      stopping.signal,
    );
    const subscriptions = [live.subscribe(show), clock.subscribe(show), address.subscribe(select)];
    show();
    select();
    setRunning(driver);
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      stopping.abort();
      resizing.disconnect();
      driver.close();
    };
  }, [surface, labels, live, clock, address]);
  return running;
}
