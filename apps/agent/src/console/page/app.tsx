import { makeVisible } from '@echo/envelope';
import { Address, ConnectionStatus, formatMoment, Gate, ListRow, ViewTabs } from '@echo/panels/parts';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { Overview } from '../protocol.ts';
import { call } from './api.ts';
import { Chat } from './chat.tsx';
import { Dock, focusMessage } from './dock.tsx';
import { ExtensionsPage } from './extensions-page.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { Trace } from './trace.tsx';
import { useSession } from './use-session.ts';

const VIEWS = { chat: 'Chat', trace: 'Trace', extensions: 'Extensions' };
const STATES = { waiting: 'Needs you', working: 'Working', elsewhere: 'Live elsewhere' };
const LAMPS = { waiting: 'lamp-needs-you', working: 'lamp-busy kind-execute', elsewhere: 'lamp-busy kind-rest' };
/** How often the list of sessions is polled. */
const REFRESH_MS = 3000;

/** The session and the view are kept in the address, so a reload and the Back button keep them. */
const address = new Address();

function go(session: string | undefined, view: string): void {
  address.go({ session, view }, { isNewEntry: true });
}

export function App(): ReactNode {
  const { session: id, view: viewName } = useSyncExternalStore(address.subscribe, address.get);
  const view = Object.keys(VIEWS).find((name) => name === viewName) ?? 'chat';
  const { data: overview, ...query } = useQuery({
    queryKey: ['overview'],
    queryFn: () => call<Overview>('GET', '/api/overview'),
    refetchInterval: ({ state }) => state.data && REFRESH_MS,
  });
  const [isSettingsOpen, setSettingsOpen] = useState<boolean>();
  const session = useSession(id);
  const { events, live } = session;

  const waitingElsewhere = overview?.sessions.filter((session) => session.state === 'waiting' && session.id !== id);
  const waiting = (waitingElsewhere?.length ?? 0) + (live.approval ? 1 : 0);
  useEffect(() => {
    document.title = waiting > 0 ? `(${waiting}) echo agent` : 'echo agent';
  }, [waiting]);

  function open(next: string | undefined): void {
    go(next, next && view === 'trace' ? view : 'chat');
    if (!next) focusMessage();
    void query.refetch();
  }

  if (!overview) return query.error && <AccessError failure={query.error.message} />;
  if (isSettingsOpen === undefined) setSettingsOpen(Boolean(overview.problem));
  const { sessions, room } = overview;
  // These are the open session's own, or else those that a new session gets.
  const { workspace, model, mode } = live.settings ?? overview.settings;
  return (
    <div className="app console">
      <header className="top-bar">
        <h1>echo agent</h1>
        <ViewTabs labels={VIEWS} current={view} onShow={(name) => go(id, name)}>
          {id && (
            <a href={`${room.replace(/\/$/, '')}/?session=${encodeURIComponent(id)}`} target="_blank" rel="noreferrer">
              In the workroom ↗
            </a>
          )}
        </ViewTabs>
        <span className="spacer" />
        <span className={workspace === overview.settings.workspace ? 'aside when-wide' : 'kind-wait'} title={workspace}>
          {makeVisible(workspace.split(/[\\/]/).at(-1) ?? '')}
        </span>
        {id && !session.refusal && <ConnectionStatus connection={session.connection} />}
        <button type="button" className="quiet" aria-haspopup="dialog" onClick={() => setSettingsOpen(true)}>
          Settings: {overview.problem ? 'not set up' : makeVisible(model)},{' '}
          <span className={mode === 'full-access' ? 'kind-trouble' : undefined}>{mode}</span>
        </button>
      </header>
      <main>
        <nav className="session-list" aria-label="Sessions">
          <button type="button" onClick={() => open(undefined)}>
            New session
          </button>
          <div className="session-rows">
            {sessions.map(({ id: listed, title, at, state }) => (
              <ListRow
                key={listed}
                lamp={<span className={`lamp ${state ? LAMPS[state] : 'lamp-done'}`} aria-hidden />}
                title={title}
                aria-current={listed === id}
                onClick={() => open(listed)}
              >
                <small>{state && listed !== id ? STATES[state] : formatMoment(at)}</small>
              </ListRow>
            ))}
          </div>
        </nav>
        <div className="centre session-view">
          {view === 'chat' && (
            <Chat key={`${id} ${events.length > 0}`} events={events} live={live} workspace={workspace} />
          )}
          {view === 'trace' && <Trace key={id} events={events} workspace={workspace} />}
          {view === 'extensions' && <ExtensionsPage />}
          <Dock id={id} session={session} workspace={workspace} onStart={open} />
        </div>
      </main>
      {isSettingsOpen && (
        <SettingsDialog
          overview={overview}
          sessionId={id}
          sessionMode={live.nextMode}
          onClose={() => query.refetch().then(() => setSettingsOpen(false))}
        />
      )}
    </div>
  );
}

function AccessError({ failure }: { failure: string }): ReactNode {
  return (
    <Gate title="echo agent">
      <p role="alert">{failure}</p>
      <p className="note">
        Each link works once. For another, press Enter in the terminal that runs <code>echoctl agent web</code>.
      </p>
    </Gate>
  );
}
