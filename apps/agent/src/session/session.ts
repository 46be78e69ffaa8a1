import { randomUUID } from 'node:crypto';
import { messageOf } from '@echo/envelope';
import type { AgentEvent, Emit, TurnResult } from '../events.ts';
import { Extensions } from '../extensions/extensions.ts';
import type { Installation } from '../installation.ts';
import { History } from '../loop/history.ts';
import { instructionsFor } from '../loop/instructions.ts';
import { runTurn } from '../loop/run-turn.ts';
import { providerFor } from '../providers/connect.ts';
import type { Approver } from '../safety/approval.ts';
import { copyWithoutKeys, guardEvents } from '../safety/key-guard.ts';
import { environmentForCommands, keysOf } from '../safety/secrets.ts';
import { toolbox } from '../safety/toolbox.ts';
import { Workspace } from '../safety/workspace.ts';
import { contextWindowOf, knownWindowOf, type Settings } from '../settings/settings.ts';
import { shellFor } from '../tools/shell.ts';
import { EchoReporter } from './echo-reporter.ts';
import { endKilledTurn } from './killed-turn.ts';
import { PromptQueue } from './prompt-queue.ts';
import { SessionLog } from './session-log.ts';
import { steer } from './steering.ts';

const MAX_RESULT_LENGTH = 24_000;

export interface SessionOptions {
  installation: Installation;
  settings: Settings;
  /** The log of the session to resume. */
  resume?: SessionLog;
  /** Asks the person in the terminal or the console. echo is always asked as well. */
  approver?: Approver;
  /** Turns steering on. It is called when a prompt from echo is waiting and no turn runs. */
  onPrompt?(): void;
}

/** One conversation. `run`, `chat` and the console use only this class to drive the agent. */
export class Session {
  readonly id: string;
  /** Whoever drives the session takes the next prompt after each turn. */
  readonly prompts = new PromptQueue();
  /** Absent unless the session is steerable. */
  readonly endSteering: (() => Promise<void>) | undefined;
  workspace: Workspace;
  lastTurn: TurnResult | undefined;
  readonly #installation: Installation;
  readonly #approvers: Approver[];
  readonly #listeners = new Set<Emit>();
  readonly #history = new History();
  readonly #log: SessionLog;
  readonly #echo: EchoReporter;
  readonly #emit: Emit;
  #turn: { id: string; stop: AbortController; done: Promise<TurnResult> } | undefined;
  #extensions: Extensions;
  #settings: Settings;
  /** The first settings are emitted at the first turn, so that a session with no turn writes no log. */
  #hasStarted = false;

  constructor({ installation, settings, resume, approver, onPrompt }: SessionOptions) {
    this.#installation = installation;
    this.#settings = settings;
    this.workspace = new Workspace(settings.workspace, installation.home);
    this.#extensions = new Extensions(this.workspace, installation.home);
    const keys = keysOf(installation);
    this.#emit = guardEvents(keys, (event) => {
      for (const listener of this.#listeners) listener(event);
    });
    this.#log = resume ?? new SessionLog(installation.home, randomUUID());
    this.id = this.#log.id;
    this.#echo = new EchoReporter(installation, this.id, approver !== undefined, this.#emit);
    const approvers = approver ? [approver, this.#echo.ask] : [this.#echo.ask];
    // The context lines of a diff may contain a key.
    this.#approvers = approvers.map((ask) => (request, signal) => ask(copyWithoutKeys(request, keys), signal));
    if (resume) endKilledTurn(resume, installation.home);
    for (const event of resume?.read() ?? []) this.#remember(event);
    this.subscribe((event) => this.#remember(event));
    this.subscribe((event) => this.#record(event));
    this.subscribe((event) => this.#echo.onEvent(event));
    if (!onPrompt) return;
    this.endSteering = steer(installation, {
      session: this,
      onPrompt,
      sendEvents: () => this.#echo.reporter.sendNow(),
    });
    // The first prompt may come from echo, so echo must know of the session before any turn.
    this.#echo.onEvent(this.#settingsEvent());
  }

  /** The id of the turn that is running. */
  get turnId(): string | undefined {
    return this.#turn?.id;
  }

  get settings(): Settings {
    return { ...this.#settings, workspace: this.workspace.root };
  }

  subscribe(listener: Emit): void {
    this.#listeners.add(listener);
  }

  /** The mode holds from the next call, and the rest from the next turn. An invalid workspace throws, and changes nothing. */
  change(changes: Partial<Settings>): void {
    if (changes.workspace && changes.workspace !== this.workspace.root) {
      this.workspace = new Workspace(changes.workspace, this.#installation.home);
      this.#extensions = new Extensions(this.workspace, this.#installation.home);
    }
    this.#settings = { ...this.#settings, ...changes };
    if (this.#hasStarted || this.lastTurn) this.#emitSettings();
  }

  /** Runs one turn. It never throws: the result says how the turn ended. */
  send(text: string): Promise<TurnResult> {
    const { maxSteps, timeout } = this.#settings;
    const [approvers, mode] = [this.#approvers, (): Settings['mode'] => this.#settings.mode];
    const contextWindow = contextWindowOf(this.#settings);
    const [workspace, emit, { apiKey }] = [this.workspace, this.#emit, this.#installation];
    if (!this.#hasStarted) this.#emitSettings();
    // A steering key may have been made since the last turn.
    const keys = keysOf(this.#installation);
    const shell = shellFor(environmentForCommands(process.env, keys));
    // This is in characters, at about three to a token, so one result takes at most a quarter of the context.
    const outputLength = Math.min(MAX_RESULT_LENGTH, Math.floor(contextWindow * 0.75));
    const [id, stop] = [randomUUID(), new AbortController()];
    const done = runTurn(text, {
      turnId: id,
      provider: providerFor(this.#settings, apiKey),
      tools: toolbox(this.#extensions, { workspace, shell, outputLength, mode, approvers, keys, emit }),
      history: this.#history,
      notes: this.prompts.notes,
      instructions: instructionsFor(workspace.root, shell.name),
      maxSteps,
      contextWindow,
      timeout,
      emit,
      signal: stop.signal,
    }).finally(() => {
      this.#turn = undefined;
    });
    this.#turn = { id, stop, done };
    // `lastTurn` is the copy that was emitted, from which the key has been removed.
    return done.then((result) => this.lastTurn ?? result);
  }

  /** Cancels the running turn and the prompts that wait, and resolves when the turn has ended. */
  async cancel(verdict = 'The turn was cancelled.'): Promise<void> {
    for (const { id } of this.prompts.queued) this.prompts.settle(id, 'cancelled');
    this.#turn?.stop.abort(new Error(verdict));
    await this.#turn?.done;
  }

  async close(): Promise<void> {
    await this.cancel();
    if (this.#hasStarted) this.#emit({ type: 'session.end' });
    this.#log.release();
    await Promise.all([this.endSteering?.(), this.#echo.close()]);
  }

  #emitSettings(): void {
    this.#hasStarted = true;
    this.#emit(this.#settingsEvent());
  }

  #settingsEvent(): AgentEvent {
    const { workspace, provider, model, mode } = this.settings;
    return { type: 'session.settings', workspace, provider, model, mode, window: knownWindowOf(this.#settings) };
  }

  #remember(event: AgentEvent): void {
    this.#history.apply(event);
    if (event.type === 'turn.end') this.lastTurn = event.result;
  }

  #record(event: AgentEvent): void {
    if (event.type === 'delta') return;
    try {
      this.#log.append(event);
    } catch (error) {
      this.#emit({ type: 'notice', text: `From here on the session is not saved: ${messageOf(error)}` });
    }
  }
}
