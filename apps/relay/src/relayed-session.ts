import type { Command, CommandKind, CommandResult } from '@echo/envelope';
import {
  type Configuration,
  type Driver,
  focusPane,
  type LocalSession,
  loopbackTransport,
  type Pane,
  runsInPane,
  SteeredSession,
} from '@echo/hook-kit';
import type { SessionStatus } from './control.ts';

/** A pane that was not found is looked for again after this long. */
const FIND_AGAIN_MS = 30_000;

interface Parts {
  agent: string;
  driver: Driver | undefined;
  /** Called when the session's pane has been found. */
  onChange(): void;
}

/** One session on this machine: it polls for the session's commands, and gives each to the agent's driver or to tmux. */
export class RelayedSession {
  readonly #parts: Parts;
  readonly #steered: SteeredSession;
  #session: LocalSession;
  #search = { of: '', at: 0, hasPane: false };
  #abilities: CommandKind[] = [];

  constructor(session: LocalSession, parts: Parts) {
    const { sessionId } = session;
    this.#session = session;
    this.#parts = parts;
    this.#steered = new SteeredSession({
      sessionId,
      agent: parts.agent,
      deliver: (command) => this.#deliver(command),
      transport: loopbackTransport,
    });
  }

  get status(): SessionStatus {
    return {
      session_id: this.#session.sessionId,
      agent: this.#parts.agent,
      abilities: this.#abilities,
      refusal: this.#steered.refusal,
    };
  }

  /** `key` is the agent's steering key, if the user has agreed to steering. */
  update(session: LocalSession, configuration: Configuration, key: string | undefined): void {
    this.#session = session;
    if (key) this.#searchForPane();
    const focus: CommandKind[] = this.#search.hasPane ? ['focus'] : [];
    this.#abilities = key ? [...(this.#parts.driver?.abilities(session) ?? []), ...focus] : [];
    this.#steered.offer(configuration, this.#abilities, { key });
  }

  close(): void {
    this.#steered.close();
  }

  async #deliver(command: Command): Promise<CommandResult> {
    const { driver } = this.#parts;
    if (command.kind !== 'focus' && driver) return driver.deliver(this.#session, command);
    const terminal = await this.#findTerminal();
    if (!terminal) this.#search.hasPane = false;
    return focusPane(terminal?.pid ?? 0, terminal?.pane);
  }

  #searchForPane(): void {
    const of = JSON.stringify([this.#session.pid, this.#session.pane]);
    const { hasPane, at } = this.#search;
    if (of === this.#search.of && (hasPane || performance.now() - at < FIND_AGAIN_MS)) return;
    const search = { of, at: performance.now(), hasPane: false };
    this.#search = search;
    void this.#findTerminal().then((terminal) => {
      search.hasPane = terminal !== undefined;
      if (terminal) this.#parts.onChange();
    });
  }

  async #findTerminal(): Promise<{ pid: number; pane: Pane } | undefined> {
    const { pid, pane } = this.#session;
    return pane && (await runsInPane(pid, pane)) ? { pid, pane } : undefined;
  }
}
