// Reports what a session does: its hook events, and the changes of state and cost that no hook reports.
import type { JsonObject } from '@echo/envelope';
import type { Host } from './engine.ts';
import type { EventRoute } from './event-route.ts';
import { BACKGROUND_EVENTS, MOD_EVENTS, OBSERVED_EVENTS } from './protocol.ts';
import type { RelayLink } from './relay-link.ts';

/** Claude Code may say that it is idle just before the hook event that ends the turn. */
const IDLE_GRACE_MS = 500;
const MEASURE_EVERY_MS = 5000;
const TURN_ENDS = ['Stop', 'StopFailure', 'Interrupt', 'SessionEnd'];
/** Hooks report these waits, and name the call that each is about. */
const WAITS_WITH_HOOKS: unknown[] = ['permission prompt', 'input needed'];
/** Some of the tools that change files. */
const WRITING_TOOLS: unknown[] = ['Bash', 'Edit', 'Write'];
/** Some of the tools that change none. */
const READING_TOOLS: unknown[] = ['Read', 'Glob', 'Grep', 'WebFetch', 'WebSearch'];

export class Watcher {
  readonly #host: Host;
  readonly #link: RelayLink;
  readonly #route: EventRoute;
  /** The calls whose `PreToolUse` has not been reported yet, by their id. */
  readonly #heldCalls = new Map<unknown, { payload: JsonObject; at: number }>();
  /** From each agent's latest event, by `agent_id`: what the mod's own payloads repeat. */
  readonly #agentFacts = new Map<unknown, JsonObject>();
  /** The turn that echo has seen start, and not end. */
  #openTurn: object | undefined;
  #endedPromptId: unknown;
  #hasTurnWritten = false;
  /** Between the main agent's calls: what its last one said of the session, which saves asking Claude Code. */
  #place: JsonObject | undefined;
  #state: JsonObject = {};
  #reportedWait: unknown;
  #measuredAt = 0;
  #readings = '';

  constructor(host: Host, link: RelayLink, route: EventRoute) {
    this.#host = host;
    this.#link = link;
    this.#route = route;
  }

  async onHookEvent<T>(name: string, event: JsonObject, runHooks: () => Promise<T>): Promise<T> {
    // Its hook looks for the call among those that have been reported.
    if (name === 'PermissionRequest') await this.#route.flush();
    if (!OBSERVED_EVENTS.includes(name)) return runHooks();
    const at = Date.now();
    if (name !== 'PreToolUse') this.#remember(name, event);
    return this.#route.during(name, async (isGuarded) => {
      if (BACKGROUND_EVENTS.includes(name)) await this.#releaseEndedCalls(event);
      if (isGuarded && name === 'PreToolUse') this.#holdCall(event, at);
      else if (isGuarded && BACKGROUND_EVENTS.includes(name)) this.#route.reportSoon(event, at);
      else if (isGuarded) await this.#route.report(event, at);
      if (name === 'PostToolBatch' && at - this.#measuredAt > MEASURE_EVERY_MS) this.measure().catch(() => {});
      const result = await runHooks();
      if (isGuarded && name === 'PreToolUse') this.#route.hold();
      return result;
    });
  }

  /** A mod's `PreToolUse` does not say which agent calls. So a call is reported at its permission check, which does. */
  async releaseCall(callId: unknown, agentId: unknown): Promise<void> {
    const held = this.#heldCalls.get(callId);
    this.#heldCalls.delete(callId);
    if (!held) return;
    const payload = { ...(await this.#commonFields(agentId)), ...held.payload };
    if (this.#hasTurnWritten || READING_TOOLS.includes(payload.tool_name))
      return this.#route.reportSoon(payload, held.at);
    // The relay must hear of a turn's first change before it happens, to tell whether its snapshot came in time.
    await this.#route.report(payload, held.at);
    this.#hasTurnWritten = WRITING_TOOLS.includes(payload.tool_name);
  }

  /** A turn that continues earlier work has no prompt, and so no hook event. */
  async onTurnStart(): Promise<void> {
    [this.#hasTurnWritten, this.#place] = [false, undefined];
    // With no facts, an organisation's policy hides hook events from the mod, and the hooks report every turn.
    if (this.#openTurn || !this.#agentFacts.has(undefined)) return;
    // A turn's end takes its id from the prompt, so a second end for one prompt would be dropped as a repeat.
    if ((await this.#host.session.info()).promptId === this.#endedPromptId) return;
    this.#openTurn = {};
    await this.reportOwn(MOD_EVENTS.turnStart);
  }

  async onState(state: JsonObject): Promise<void> {
    this.#state = state;
    const turn = this.#openTurn;
    if (state.status === 'idle' && turn)
      this.#host.clock.after(IDLE_GRACE_MS, () => this.#closeIfStillOpen(turn, state));
    // Claude Code pushes no measurement after a turn that was stopped, nor before a wait that may last an hour.
    if (state.status !== 'busy') this.measure().catch(() => {});
    // A dialog between turns is one that the person has just opened, such as /model.
    const isOwnDialog = state.waitingFor === 'dialog open' && !turn;
    const wait = isOwnDialog || WAITS_WITH_HOOKS.includes(state.waitingFor) ? undefined : state.waitingFor;
    const earlier = this.#reportedWait;
    this.#reportedWait = wait;
    if (wait !== earlier)
      await this.reportOwn(MOD_EVENTS.waiting, { waits: wait !== undefined, reason: wait ?? earlier });
  }

  /** Reports the cost, context and limits. With the relay down they are skipped, because the next ones replace them. */
  async measure(): Promise<void> {
    if (!this.#link.takesEvents) return;
    this.#measuredAt = Date.now();
    const { context, rateLimits, cost } = await this.#host.session.usage();
    const [earlier, readings] = [this.#readings, { context, rateLimits, cost }];
    this.#readings = JSON.stringify(readings);
    if (this.#readings !== earlier) await this.reportOwn(MOD_EVENTS.measure, readings);
  }

  async reportOwn(hook_event_name: string, fields: JsonObject = {}, agentId?: string): Promise<void> {
    const at = Date.now();
    await this.#route.report({ ...(await this.#commonFields(agentId)), hook_event_name, ...fields }, at);
  }

  /** No hook event ends a turn that another hook has halted, or whose prompt another hook has blocked. */
  #closeIfStillOpen(turn: object, idleState: JsonObject): void {
    if (this.#openTurn !== turn || this.#state !== idleState) return;
    this.#openTurn = undefined;
    this.reportOwn(MOD_EVENTS.turnEnd).catch(() => {});
  }

  #remember(name: string, event: JsonObject): void {
    const { session_id, transcript_path, agent_id, agent_type, permission_mode, model, cwd, prompt_id } = event;
    const earlier = this.#agentFacts.get(agent_id);
    const facts = {
      agent_type,
      permission_mode: permission_mode ?? earlier?.permission_mode,
      model: model ?? earlier?.model,
    };
    // A sub-agent may work in a worktree of its own.
    this.#agentFacts.set(agent_id, agent_id ? { ...facts, cwd } : facts);
    if (name === 'SubagentStop') this.#agentFacts.delete(agent_id);
    if (agent_id) return;
    this.#place = BACKGROUND_EVENTS.includes(name) ? { session_id, cwd, transcript_path, prompt_id } : undefined;
    if (name === 'UserPromptSubmit') [this.#openTurn, this.#hasTurnWritten] = [{}, false];
    if (TURN_ENDS.includes(name)) [this.#openTurn, this.#endedPromptId] = [undefined, prompt_id];
  }

  #holdCall({ tool, tool_use_id, ...tool_input }: JsonObject, at: number): void {
    const payload = { hook_event_name: 'PreToolUse', tool_name: tool, tool_use_id, tool_input };
    this.#heldCalls.set(tool_use_id, { payload, at });
  }

  /** A call that another hook has denied may skip the permission check. */
  async #releaseEndedCalls(event: JsonObject): Promise<void> {
    const calls: JsonObject[] = Array.isArray(event.tool_calls) ? event.tool_calls : [event];
    for (const { tool_use_id } of calls) await this.releaseCall(tool_use_id, event.agent_id).catch(() => {});
  }

  async #commonFields(agent_id: unknown): Promise<JsonObject> {
    return { ...(this.#place ?? (await this.#askForPlace())), agent_id, ...this.#agentFacts.get(agent_id) };
  }

  async #askForPlace(): Promise<JsonObject> {
    const { session } = this.#host;
    const [session_id, cwd, info] = await Promise.all([session.id(), session.cwd(), session.info()]);
    return { session_id, cwd, transcript_path: info.transcriptPath, prompt_id: info.promptId };
  }
}
