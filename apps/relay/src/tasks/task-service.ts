// Takes tasks from the server's dashboards and from `echoctl start`, and gives them to the launcher.
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  asObject,
  type JsonObject,
  STEERING_KEY_HEADER,
  type TaskOffer,
  type TaskOrder,
  type TaskReport,
} from '@echo/envelope';
import { KNOWN_AGENTS } from '@echo/envelope/agents';
import {
  asText,
  type Configuration,
  consentFor,
  hookEndpoint,
  type LocalSession,
  loopbackTransport,
  serverUrlOf,
} from '@echo/hook-kit';
import { firstTurnFailure } from './first-turn.ts';
import { Launcher } from './launcher.ts';
import { SeenSessions } from './seen-sessions.ts';

const POLL_SECONDS = 25;
const CALL_TIMEOUT_MS = (POLL_SECONDS + 10) * 1000;
/** Keeps a server that replies without waiting from being polled in a tight loop. */
const PAUSE_MS = 200;
const RETRY_MS = 2000;
const REPORT_TRIES = 30;

type ServerCall = (method: string, path: string, body: object) => Promise<JsonObject>;

export class TaskService {
  readonly #configuration: () => Configuration;
  readonly #seen: SeenSessions;
  readonly #launcher: Launcher;
  readonly #closing = new AbortController();
  /** Identifies the loop that is polling. A new object ends that loop after its current poll. */
  #loop = { terms: '' };

  constructor(configuration: () => Configuration) {
    this.#configuration = configuration;
    this.#seen = new SeenSessions(configuration().home);
    this.#launcher = new Launcher(this.#seen);
  }

  /** Call this when the sessions change, and every few seconds, so that a change of consent is noticed. */
  refresh(sessions: LocalSession[]): void {
    const configuration = this.#configuration();
    const url = serverUrlOf(configuration);
    this.#seen.note(sessions);
    const consent = consentFor(configuration.home, url);
    const allowed = KNOWN_AGENTS.filter(
      ({ launch, adapter }) => launch && consent?.agents.includes(adapter?.name ?? ''),
    );
    const agents = allowed.map(({ kind }) => kind);
    const offer = { host: hostname(), agents, projects: agents.length > 0 ? this.#seen.projects() : [] };
    const terms = JSON.stringify([url, consent?.key, offer]);
    if (terms === this.#loop.terms) return;
    this.#loop = { terms };
    if (!consent) return;
    const options = { headers: { [STEERING_KEY_HEADER]: consent.key }, timeoutMs: CALL_TIMEOUT_MS };
    const endpoint = hookEndpoint(configuration, loopbackTransport);
    const call: ServerCall = (method, path, body) =>
      endpoint.call(method, path, { ...options, body, signal: this.#closing.signal });
    const hasConsent = (): boolean =>
      serverUrlOf(this.#configuration()) === url && consentFor(configuration.home, url)?.key === consent.key;
    void this.#poll(call, offer, hasConsent);
  }

  /**
   * For `echoctl start`. Only the user can open the relay's socket, so any folder will do. A dashboard opens the session
   * and sees a failed turn there, but the command reports only once, so this also waits for the first turn to get going.
   */
  async startHere(body: JsonObject): Promise<TaskReport> {
    const [order, configuration, launchedAt] = [readOrder(body), this.#configuration(), Date.now()];
    const report = await new Promise<TaskReport>(
      (onReport) => void this.#launcher.start({ order, configuration, onReport }),
    );
    if (!report.session_id) return report;
    const failure = await firstTurnFailure(configuration.home, report.session_id, launchedAt);
    if (failure === undefined) return report;
    const reason = `The agent is open in its terminal, but its turn failed${failure ? `: ${failure}` : '.'}`;
    return { ...report, status: 'failed', reason };
  }

  close(): void {
    this.#loop = { terms: '' };
    this.#closing.abort();
  }

  async #poll(call: ServerCall, offer: TaskOffer, hasConsent: () => boolean): Promise<void> {
    for (const loop = this.#loop; loop === this.#loop; ) {
      // The server may be down, or too old to know tasks. `echoctl doctor` reports both.
      const reply = await call('POST', `/internal/tasks/next?wait=${POLL_SECONDS}`, offer).catch(() => undefined);
      const { id, order } = asObject(reply?.task);
      if (typeof id === 'string')
        void this.#startForServer(readOrder(asObject(order)), hasConsent(), reporter(call, id));
      else await sleep(reply ? PAUSE_MS : RETRY_MS, undefined, { ref: false });
    }
  }

  async #startForServer(order: TaskOrder, hasConsent: boolean, onReport: Reporter): Promise<void> {
    // The poll may have begun before the consent was withdrawn.
    if (!hasConsent) return onReport({ status: 'failed', reason: "Steering is off on the agent's machine." });
    if (order.resume === undefined && !this.#seen.projects().some(({ folder }) => folder === order.folder)) {
      const reason = 'The relay has seen no session in that folder. Start the first one there with: echoctl start';
      return onReport({ status: 'failed', reason });
    }
    await this.#launcher.start({ order, configuration: this.#configuration(), onReport });
  }
}

type Reporter = (report: TaskReport) => Promise<void>;

/** A report is repeated while the server cannot be reached, for long enough that it can restart. */
function reporter(call: ServerCall, id: string): Reporter {
  return async (report) => {
    for (let tried = 0; tried < REPORT_TRIES; tried += 1) {
      if (await call('PUT', `/internal/tasks/${encodeURIComponent(id)}/report`, report).catch(() => false)) return;
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  };
}

function readOrder({ agent, prompt, folder, worktree, resume }: JsonObject): TaskOrder {
  return {
    agent: asText(agent) ?? '',
    prompt: asText(prompt) ?? '',
    folder: asText(folder),
    worktree: worktree === true,
    resume: asText(resume),
  };
}
