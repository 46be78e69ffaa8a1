import type { Check } from '@echo/envelope';
import { Supervisor } from './alerts/supervisor.ts';
import type { Broadcaster } from './broadcaster/broadcaster.ts';
import type { Limits } from './limits.ts';
import { EventLog } from './log/event-log.ts';
import { Notifier } from './notifications/notifier.ts';
import { Pairing } from './pairing/pairing.ts';
import { Pruner } from './prune/pruner.ts';
import type { EventRepository } from './repository/event-repository.ts';
import { Callbacks } from './requests/callbacks.ts';
import { Presence } from './requests/presence.ts';
import { RequestDesk } from './requests/request-desk.ts';
import { Indexer } from './search/indexer.ts';
import type { ServerSettings } from './settings.ts';
import { startCatchUp } from './stats/catch-up.ts';
import { StreamHub } from './stream/stream-hub.ts';

export interface Foundations {
  settings: ServerSettings;
  repository: EventRepository;
  broadcaster: Broadcaster;
  limits: Limits;
  clock: () => number;
  /** Hears faults that no caller can be told about. */
  report: (error: unknown) => void;
  /** The folder of the built dashboards. Without it only the API is served. */
  dashboards?: string;
  demo?: boolean;
  /** echo's release. */
  version: string;
  /** Checks the agents of this machine, of which the server knows nothing. */
  diagnose?: () => Promise<Check[]>;
}

export interface Services extends Foundations {
  log: EventLog;
  presence: Presence;
  desk: RequestDesk;
  hub: StreamHub;
  pairing: Pairing;
  /** Whoever listens opens it, because its links need the server's address. */
  notifier: Notifier;
  indexer: Indexer;
  pruner: Pruner;
  /** Commits what was accepted, then releases polls and subscribers. The repository stays open for their replies. */
  stop(): Promise<void>;
}

/** Starts everything that outlives a request. */
export async function startServices(foundations: Foundations): Promise<Services> {
  const { settings, repository, broadcaster, clock, report, demo = false } = foundations;
  const { snapshotLimit, prices } = settings;
  const log = new EventLog(repository, broadcaster, clock);
  const presence = new Presence(clock);
  const callbacks = new Callbacks(repository, settings.callbackHosts, report);
  const desk = new RequestDesk({ ...foundations, log, presence });
  const hub = new StreamHub({ ...foundations, desk, presence, demo, snapshotLimit, prices });
  const pairing = new Pairing({ store: repository.devices, token: settings.token, clock, report });
  const supervisor = new Supervisor({ ...foundations, log });
  const notifier = new Notifier({ ...foundations, desk });

  await callbacks.resume();
  log.onCommit((commit) => callbacks.onCommit(commit));
  await desk.open();
  await hub.open();
  await supervisor.open();
  const stopCatchUp = startCatchUp(repository.stats, report);
  const indexer = new Indexer(repository.search, report);
  log.onCommit(() => indexer.wake());
  indexer.wake();
  const pruner = new Pruner({ ...foundations, onPruned: () => hub.announcePrune() });
  pruner.open(settings.retentionDays);

  async function stop(): Promise<void> {
    await supervisor.close();
    await Promise.all([pruner.close(), log.close()]);
    await stopCatchUp();
    desk.close();
    hub.close();
    await indexer.close();
    await callbacks.close();
    await notifier.close();
  }
  return { ...foundations, log, presence, desk, hub, pairing, notifier, indexer, pruner, stop };
}
