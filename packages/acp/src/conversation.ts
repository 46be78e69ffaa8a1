import { randomUUID } from 'node:crypto';
import type { JsonObject, PlanStep, TurnStatus } from '@echo/envelope';
import { asObject, asObjects } from '@echo/envelope';
import { type Asked, asId, asText, callEvent, type Fields, titleOf } from '@echo/hook-kit';
import { type Call, Calls } from './calls.ts';
import { failureIn } from './dialects.ts';
import { questionFor } from './permission.ts';
import { endedToolOf, toolOf } from './tool.ts';
import { usageOf } from './usage.ts';

/** Words are reported whole, when something else follows them or after this much silence. */
const SILENCE_MS = 5000;

const STOP_ERRORS = new Map<unknown, string>([
  ['max_tokens', 'The model reached its limit of tokens.'],
  ['max_turn_requests', 'The turn reached its limit of requests to the model.'],
  ['refusal', 'The model refused to go on.'],
]);

interface Words {
  event_type: 'message' | 'thought';
  messageId: unknown;
  chunks: string[];
  silence: NodeJS.Timeout;
}

/** Turns what passes in one ACP session into echo's events. */
export class Conversation {
  readonly #cwd: string;
  readonly #send: (fields: Fields) => void;
  /** Oldest first. An agent may take a prompt while it works on another. */
  readonly #openTurns = new Set<string>();
  #calls = this.#newCalls();
  #words: Words | undefined;
  #model: string | undefined;
  #costUsd: number | undefined;

  constructor(cwd: string, send: (fields: Fields) => void) {
    this.#cwd = cwd;
    this.#send = send;
  }

  /** Takes anything that may name the model: the result of opening a session, or a change of its settings. */
  configure({ configOptions, models }: JsonObject): void {
    const option = asObjects(configOptions).find(({ category }) => category === 'model');
    const model = asId(option?.currentValue) ?? asId(asObject(models).currentModelId);
    if (model) this.#model = model === 'default' ? undefined : model;
  }

  /** Returns the id of the turn, for `finish`. */
  prompt(text: string | undefined): string {
    const turn_id = randomUUID();
    this.#endWords();
    this.#openTurns.add(turn_id);
    this.#report({ event_type: 'turn.start', raw_event_type: 'session/prompt', turn_id, origin: 'person', text });
    return turn_id;
  }

  /** Takes the `update` of a `session/update`. */
  update(update: JsonObject): void {
    const kind = asId(update.sessionUpdate);
    if (kind === 'agent_message_chunk') this.#hearWords('message', update);
    else if (kind === 'agent_thought_chunk') this.#hearWords('thought', update);
    else if (kind === 'tool_call' || kind === 'tool_call_update') {
      if (kind === 'tool_call') this.#endWords();
      this.#calls.update(update);
    } else if (kind === 'config_option_update') this.configure(update);
    else if (kind === 'usage_update') this.#hearCost(update);
    else {
      const fields = translateUpdate(update);
      if (!fields) return;
      this.#endWords();
      this.#report({ ...fields, raw_event_type: kind });
    }
  }

  /** Takes the `params` of a `session/request_permission`. Whoever learns of a denial notes it on the call. */
  ask(request: JsonObject): Asked & { call: Call } {
    this.#endWords();
    const call = this.#calls.ask(asObject(request.toolCall));
    const tool = toolOf(call, this.#cwd);
    const fields = this.#completed({ event_type: 'hitl.request', raw_event_type: 'session/request_permission', tool });
    return { call, fields, question: questionFor(request, tool, asText(call.fields.title)) };
  }

  /** Takes the answer to a prompt, which has a `result` or an `error`. */
  finish(turn_id: string, { result, error }: JsonObject): void {
    if (!this.#openTurns.has(turn_id)) return;
    this.#endWords();
    if (this.#openTurns.size === 1) {
      this.#calls.close();
      this.#calls = this.#newCalls();
    }
    const { stopReason } = asObject(result);
    const ending = { raw_event_type: 'session/prompt', turn_id };
    const usage = usageOf(asObject(result));
    if (usage) this.#report({ ...ending, event_type: 'usage', usage: { ...usage, message_id: turn_id } });
    if (this.#costUsd)
      this.#report({ ...ending, event_type: 'usage', usage: { cost_usd: this.#costUsd, cumulative: true } });
    const failure = error ? (asText(asObject(error).message) ?? 'The agent failed.') : failureIn(asObject(result));
    const text = failure ?? STOP_ERRORS.get(stopReason);
    const status: TurnStatus = text ? 'error' : stopReason === 'cancelled' ? 'interrupted' : 'ok';
    this.#report({ ...ending, event_type: 'turn.end', status, text, payload: { stopReason } });
    this.#openTurns.delete(turn_id);
  }

  /** For when the agent has gone: with `error`, if that was not meant. */
  interrupt(error?: string): void {
    const answer = error ? { error: { message: error } } : { result: { stopReason: 'cancelled' } };
    for (const turn of this.#openTurns) this.finish(turn, answer);
    this.#endWords();
  }

  #newCalls(): Calls {
    return new Calls(
      {
        started: (call) =>
          this.#report({ ...callEvent('tool.start', toolOf(call, this.#cwd)), raw_event_type: 'tool_call' }),
        ended: (call) =>
          this.#report({ ...callEvent('tool.end', endedToolOf(call, this.#cwd)), raw_event_type: 'tool_call_update' }),
      },
      // Claude leaves a call `pending` while it runs, and the room should show it then.
      { startsPending: true },
    );
  }

  #hearCost({ cost, _meta }: JsonObject): void {
    const { amount, currency } = asObject(cost);
    if (currency === 'USD' && typeof amount === 'number' && amount >= 0) this.#costUsd = amount;
    // Claude's settings name a model only as "default" or "opus".
    this.#model = asId(asObject(_meta)['_claude/model']) ?? this.#model;
  }

  #hearWords(event_type: Words['event_type'], { content, messageId }: JsonObject): void {
    if (this.#words?.event_type !== event_type || this.#words.messageId !== messageId) this.#endWords();
    this.#words ??= {
      event_type,
      messageId,
      chunks: [],
      silence: setTimeout(() => this.#endWords(), SILENCE_MS).unref(),
    };
    this.#words.chunks.push(asText(asObject(content).text) ?? '');
    this.#words.silence.refresh();
  }

  #endWords(): void {
    if (!this.#words) return;
    const { event_type, chunks, silence } = this.#words;
    this.#words = undefined;
    clearTimeout(silence);
    const text = chunks.join('').trim();
    if (text) this.#report({ event_type, raw_event_type: `agent_${event_type}_chunk`, text });
  }

  #report(fields: Fields): void {
    this.#send({ event_id: randomUUID(), ...this.#completed(fields) });
  }

  #completed(fields: Fields): Fields {
    const [turn_id] = this.#openTurns;
    return { timestamp: Date.now(), model: this.#model, turn_id, ...fields };
  }
}

/** The updates that stand alone. */
function translateUpdate(update: JsonObject): Fields | undefined {
  const title = asText(update.title);
  switch (update.sessionUpdate) {
    case 'plan':
      return { event_type: 'plan', plan: stepsOf(update) };
    case 'plan_update':
      return asObject(update.plan).entries ? { event_type: 'plan', plan: stepsOf(asObject(update.plan)) } : undefined;
    case 'plan_removed':
      return { event_type: 'plan', plan: [] };
    case 'compaction_update':
      return update.status === 'completed' ? { event_type: 'compaction' } : undefined;
    case 'notice':
      return title ? { event_type: 'notification', text: title } : undefined;
    case 'session_info_update':
      return title ? { event_type: 'x.title', title: titleOf(title) } : undefined;
    default:
      return undefined;
  }
}

function stepsOf({ entries }: JsonObject): PlanStep[] {
  return asObjects(entries).map(({ content, status }) => ({ text: asText(content) ?? '', status: asId(status) }));
}
