import { type ReactNode, useEffect } from 'react';
import { Inspector } from '../inspector/inspector.tsx';
import { NeedsYou, useNeedsYouCount } from '../needs-you/needs-you.tsx';
import type { Engine } from '../room/engine.ts';
import { RoomView } from '../room/room-view.tsx';
import { SessionList } from '../sessions/session-list.tsx';
import { useDashboard, useSlice } from '../state/dashboard.ts';
import { TokenPrompt } from './token-prompt.tsx';
import { TopBar } from './top-bar.tsx';

export function App({ engine }: { engine: Engine }): ReactNode {
  const { live } = useDashboard();
  const connection = useSlice(live, (state) => state.connection);
  const refusal = useSlice(live, (state) => state.refusal);
  const count = useNeedsYouCount();
  useEffect(() => {
    document.title = count > 0 ? `(${count}) echo` : 'echo';
  }, [count]);

  if (connection === 'locked') return <TokenPrompt />;
  return (
    <div className="app">
      <TopBar />
      {(connection === 'lost' || connection === 'refused') && (
        <p className="banner" role="alert">
          {connection === 'lost'
            ? 'The connection to echo is lost. It resumes by itself, and nothing will be missed.'
            : refusal}
        </p>
      )}
      <main>
        <div className="side">
          <NeedsYou />
          <Inspector />
        </div>
        <div className="centre">
          <RoomView engine={engine} />
        </div>
        <SessionList />
      </main>
    </div>
  );
}
