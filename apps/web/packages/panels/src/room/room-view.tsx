import { Component, lazy, type ReactNode, Suspense, useMemo, useRef } from 'react';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import type { Engine } from './engine.ts';
import { useRoomDriver } from './use-room-driver.ts';
import { Welcome } from './welcome.tsx';

export function RoomView({ engine }: { engine: Engine }): ReactNode {
  const Scene = useMemo(() => lazy(engine.load), [engine]);
  const [surface, labels] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const driver = useRoomDriver(surface, labels);
  const isEmpty = useSlice(
    useDashboard().live,
    ({ generation, sessions }) => generation > 0 && !sessions.some(({ live }) => live),
  );
  return (
    <div className="room">
      <div ref={surface} className="surface">
        <EngineBoundary>
          <Suspense>{driver && <Scene attach={driver.attach} />}</Suspense>
        </EngineBoundary>
        <div ref={labels} className="labels" aria-hidden />
      </div>
      {isEmpty && <Welcome />}
    </div>
  );
}

/** An engine that fails must not take the requests down with it. */
class EngineBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <p className="empty">This browser cannot draw the room.</p> : this.props.children;
  }
}
