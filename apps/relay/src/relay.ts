// The relay does whatever needs the agents' machine: it notices dead agents, and carries commands to living ones.
import { type FSWatcher, mkdirSync, type WatchEventType, watch } from 'node:fs';
import type { JsonObject } from '@echo/envelope';
import {
  type Adapter,
  allowsSnapshots,
  attemptIn,
  BackgroundSender,
  type Configuration,
  type Driver,
  endGoneSessions,
  isRunning,
  localSessions,
  logError,
  loopbackTransport,
  processNotesIn,
  relaySocketPath,
  SCRIPT_ROUTE,
  type ScriptedAgent,
  ScriptHooks,
  Spool,
  serverUrlOf,
  steeringKeyFor,
} from '@echo/hook-kit';
import { ChangeTracker } from './changes/change-tracker.ts';
import type { RelayStatus } from './control.ts';
import { hookRoute } from './hook-route.ts';
import { listen } from './listen.ts';
import { RelayedSession } from './relayed-session.ts';
import { TaskService } from './tasks/task-service.ts';

interface RelayedAgent extends Pick<Adapter, 'startDriver'>, ScriptedAgent {
  /** As in `echoctl connect <name>`. */
  name: string;
  kind: string;
}

export interface RelayOptions {
  agents: RelayedAgent[];
  /** Called every few seconds, so that a `connect` takes effect with no restart. */
  loadConfiguration(): Configuration;
  version: string;
  build: string | undefined;
  /** The folder of this release's hooks. The relay stands in only for a hook that is the same as one of these. */
  bundledHooks?: string;
  /** Called once the relay has stopped because it was asked to, or because its socket was deleted or taken over. */
  onStopped(): void;
}

const TICK_MS = 3000;
/** After this many ticks with no event, most ticks only check that the agents' processes still run. */
const QUIET_AFTER_TICKS = 5;
const TICKS_PER_QUIET_REFRESH = 10;
/** A burst of changes to the records causes one reading of them. */
const REFRESH_MS = 50;

/** Resolves to the function that stops the relay, or to `undefined` if this home has a relay already. */
export async function startRelay(options: RelayOptions): Promise<(() => void) | undefined> {
  let configuration = options.loadConfiguration();
  const { home } = configuration;
  const attempt = attemptIn(home);
  const log = (error: unknown): void => logError(home, error);
  const sender = new BackgroundSender(configuration, { outlivesProcess: true, transport: loopbackTransport });
  const changes = new ChangeTracker(home, (events) => sender.add(events));
  const drivers = new Map<string, Driver | undefined>();
  const sessions = new Map<string, RelayedSession>();
  const tasks = new TaskService(() => configuration);
  const scriptHooks = new ScriptHooks(options.agents, options.bundledHooks, () => configuration);
  let refreshTimer: NodeJS.Timeout | undefined;
  let checkedAt: number | undefined;
  let runningPids: number[] = [];
  let quietTicks = 0;
  let isStopped = false;

  async function handle(path: string, body: JsonObject, signal: AbortSignal): Promise<object | undefined> {
    const [, name = '', action = ''] = path.split('/');
    switch (name) {
      case 'status':
        return describe();
      case 'refresh':
        tick();
        return describe();
      case 'stop':
        setImmediate(stopAndTell);
        return describe();
      case 'start':
        return tasks.startHere(body);
      default:
        return drivers.get(name)?.handle?.(action, body, signal);
    }
  }

  function describe(): RelayStatus {
    const { version, build } = options;
    const described = [...sessions.values()].map(({ status }) => status);
    return { pid: process.pid, version, build, url: serverUrlOf(configuration), sessions: described };
  }

  function refreshSoon(): void {
    if (refreshTimer || isStopped) return;
    refreshTimer = setTimeout(() => {
      refreshTimer = undefined;
      attempt(refresh);
    }, REFRESH_MS);
  }

  /** Brings the sessions up to date with the records that hooks have written. */
  function refresh(): void {
    const notes = localSessions(home);
    runningPids = notes.map(({ pid }) => pid).filter(isRunning);
    attempt(() => tasks.refresh(notes));
    attempt(() => changes.update(notes, allowsSnapshots(configuration.environment)));
    const local = notes.filter(({ isInProcess }) => !isInProcess);
    for (const { name, kind } of options.agents) {
      const driver = drivers.get(name);
      const own = local.filter(({ agentKind }) => agentKind === kind);
      attempt(() => driver?.follow?.(own));
      const key = own.length > 0 ? steeringKeyFor(configuration, name) : undefined;
      for (const session of own) {
        const relayed =
          sessions.get(session.sessionId) ??
          new RelayedSession(session, { agent: name, driver, onChange: refreshSoon });
        sessions.set(session.sessionId, relayed);
        attempt(() => relayed.update(session, configuration, key));
      }
    }
    for (const [id, relayed] of sessions) {
      if (local.some(({ sessionId }) => sessionId === id)) continue;
      relayed.close();
      sessions.delete(id);
    }
  }

  /** Reading every session's record is most of what an idle relay would do. */
  function tickUnlessQuiet(): void {
    quietTicks += 1;
    const isQuiet = watcher && runningPids.length > 0 && quietTicks > QUIET_AFTER_TICKS;
    const isDue = !isQuiet || quietTicks % TICKS_PER_QUIET_REFRESH === 0;
    if (isDue || !runningPids.every(isRunning) || !listener?.isReachable()) tick();
  }

  function onNoteChange(type: WatchEventType): void {
    quietTicks = 0;
    // A new or ended session is noticed at once. Every event touches its note too, which is only a `change`.
    if (type === 'rename') refreshSoon();
  }

  function tick(): void {
    if (!listener?.isReachable()) {
      stopAndTell();
      return;
    }
    configuration = options.loadConfiguration();
    sender.reconfigure(configuration);
    attempt(() => scriptHooks.tidy());
    endGoneSessions(home, checkedAt);
    checkedAt = Date.now();
    // An agent's next hook, which would send what is spooled, may never come. After a failure the sender retries.
    if (!sender.isFailing && new Spool(home).count() > 0) void sender.flush();
    refresh();
  }

  function stopAndTell(): void {
    stop();
    options.onStopped();
  }

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    clearInterval(ticker);
    clearTimeout(refreshTimer);
    tasks.close();
    watcher?.close();
    listener?.close();
    for (const each of [...sessions.values(), ...drivers.values(), changes, sender]) each?.close();
  }

  const rawRoutes = new Map([[SCRIPT_ROUTE, hookRoute(scriptHooks, log)]]);
  const listener = await listen(relaySocketPath(home), handle, rawRoutes);
  if (!listener) return undefined;
  for (const { name, startDriver } of options.agents) {
    const context = {
      configuration: () => configuration,
      sender,
      maySteer: () => steeringKeyFor(configuration, name) !== undefined,
      refresh: refreshSoon,
      log,
    };
    const driver = attempt(() => startDriver?.(context));
    drivers.set(name, driver);
  }
  const watcher = attempt(() => watchNotes(home, onNoteChange));
  const ticker = setInterval(() => attempt(tickUnlessQuiet), TICK_MS);
  attempt(tick);
  return stop;
}

function watchNotes(home: string, onChange: (type: WatchEventType) => void): FSWatcher {
  mkdirSync(processNotesIn(home), { recursive: true, mode: 0o700 });
  return watch(processNotesIn(home), onChange).on('error', () => {});
}
