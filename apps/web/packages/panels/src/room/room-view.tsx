import { Component, lazy, type ReactNode, Suspense, useEffect, useMemo, useRef, useState } from 'react';
import { Board } from '../sessions/board.tsx';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import type { Engine } from './engine.ts';
import { RoomButtons } from './room-buttons.tsx';
import { useRoomDriver } from './use-room-driver.ts';
import { Welcome } from './welcome.tsx';

const FAILURES = {
  unsupported: 'This browser cannot draw the 3D room, so here is the board.',
  lost: 'The graphics card dropped the 3D room, so here is the board.',
};
type Failure = keyof typeof FAILURES;

const RECOVER_MS = 1500;
/** A context that is lost again this soon will not be mended by trying once more. */
const RELAPSE_MS = 30_000;

/** The room, or the board for as long as the room cannot be drawn. */
export function RoomView({ engine }: { engine: Engine }): ReactNode {
  const [failure, setFailure] = useState<Failure>();
  const lostAt = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => {
    if (failure !== 'lost') return;
    const isRelapse = performance.now() - lostAt.current < RELAPSE_MS;
    lostAt.current = performance.now();
    const recovery = isRelapse ? undefined : setTimeout(() => setFailure(undefined), RECOVER_MS);
    return () => clearTimeout(recovery);
  }, [failure]);

  if (!failure) return <Room engine={engine} onFailure={setFailure} />;
  return (
    <Board>
      <p className="note count" role="status">
        {FAILURES[failure]}
        <button type="button" className="link" onClick={() => setFailure(undefined)}>
          Try the room again
        </button>
      </p>
    </Board>
  );
}

function Room({ engine, onFailure }: { engine: Engine; onFailure(failure: Failure): void }): ReactNode {
  const Scene = useMemo(
    () => lazy(() => (hasWebGl() ? engine.load() : Promise.reject(new Error('No WebGL 2')))),
    [engine],
  );
  const [surface, labels] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const driver = useRoomDriver(surface, labels);
  const { live } = useDashboard();
  // Starting an engine can hold the page up for a second, so the requests get there first.
  const hasRequests = useSlice(live, ({ connection }) => connection !== 'connecting');

  useEffect(() => {
    const listening = new AbortController();
    surface.current?.addEventListener('webglcontextlost', () => onFailure('lost'), {
      capture: true,
      signal: listening.signal,
    });
    return () => listening.abort();
  }, [surface, onFailure]);

  return (
    <div className="room">
      <div
        ref={surface}
        className="surface"
        role="img"
        aria-label="The workroom. The list of sessions says the same in words."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it
        tabIndex={0}
      >
        <EngineBoundary onFailure={() => onFailure('unsupported')}>
          <Suspense>{driver && hasRequests && <Scene attach={driver.attach} />}</Suspense>
        </EngineBoundary>
        <div ref={labels} className="labels" aria-hidden />
      </div>
      <RoomButtons driver={driver} surface={surface} />
      <Welcome />
    </div>
  );
}

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** An engine that fails must not take the requests down with it. */
class EngineBoundary extends Component<{ onFailure(): void; children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(): void {
    this.props.onFailure();
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
