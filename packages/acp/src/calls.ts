import { randomUUID } from 'node:crypto';
import type { JsonObject } from '@echo/envelope';
import { asObject, asObjects } from '@echo/envelope';
import { asId, asText, contentText } from '@echo/hook-kit';
import { mergedMeta, standardised } from './dialects.ts';

/** Long enough for a permission request, which has the last word on what a call is, to follow its input. */
const SETTLE_MS = 250;

/** One tool call, put together from its partial updates. */
export interface Call {
  /** Unlike the agent's own id, which it may use again in a later turn, this is unique. */
  readonly id: string;
  /** ACP's fields, each at its latest value. */
  sent: JsonObject;
  /** The same, in one shape for all agents. */
  fields: JsonObject;
  startedAt?: number;
  /** What it was known to do when it started. */
  announced?: string;
  isDenied?: boolean;
  end?: 'completed' | 'failed' | 'interrupted';
}

interface Listener {
  started(call: Call): void;
  ended(call: Call): void;
}

/**
 * The tool calls of a turn. Each starts once and ends once, in that order, and starts only when it is known what it
 * does: Claude Code opens a call with an empty input, and fills that in later.
 */
export class Calls {
  readonly #listener: Listener;
  readonly #startsPending: boolean;
  readonly #prefix = randomUUID().slice(0, 8);
  readonly #calls = new Map<string, Call>();
  readonly #settling = new Map<Call, NodeJS.Timeout>();

  /** With `startsPending`, a call that is still `pending` starts too, at the risk that its input is not yet whole. */
  constructor(listener: Listener, { startsPending }: { startsPending: boolean }) {
    this.#listener = listener;
    this.#startsPending = startsPending;
  }

  /** Takes a `tool_call` or a `tool_call_update`. */
  update(update: JsonObject): void {
    const call = this.#merge(update);
    if (call.end) return;
    const { status } = call.fields;
    if (status === 'completed' || status === 'failed') this.#end(call, status);
    else if (status === 'in_progress' || this.#startsPending) this.#startSoon(call);
  }

  /** Takes the `toolCall` of a permission request. */
  ask(toolCall: JsonObject): Call {
    const key = String(toolCall.toolCallId);
    let call = this.#merge(toolCall);
    // What is asked about must be what was announced. And echo withdraws a request whose call has ended.
    if (call.end || (call.announced !== undefined && call.announced !== substanceOf(call))) {
      if (!call.end) this.#end(call, 'interrupted');
      this.#calls.set(key, { id: randomUUID(), sent: { ...call.sent, status: 'pending' }, fields: {} });
      call = this.#merge(toolCall);
    }
    this.#start(call);
    return call;
  }

  /** Ends those that the agent has left open. */
  close(): void {
    for (const call of this.#calls.values()) if (!call.end) this.#end(call, 'interrupted');
  }

  #merge(update: JsonObject): Call {
    const key = String(update.toolCallId);
    const call = this.#calls.get(key) ?? { id: `${this.#prefix}-${key.slice(0, 200)}`, sent: {}, fields: {} };
    this.#calls.set(key, call);
    const given = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
    const _meta = mergedMeta(asObject(call.sent._meta), asObject(update._meta));
    call.sent = { ...call.sent, ...Object.fromEntries(given), _meta };
    call.fields = standardised(call.sent);
    return call;
  }

  #startSoon(call: Call): void {
    const { status, rawInput } = call.fields;
    if (status !== 'in_progress' && rawInput !== undefined && Object.keys(asObject(rawInput)).length === 0) return;
    clearTimeout(this.#settling.get(call));
    this.#settling.set(call, setTimeout(() => this.#start(call), SETTLE_MS).unref());
  }

  #start(call: Call): void {
    clearTimeout(this.#settling.get(call));
    this.#settling.delete(call);
    if (call.startedAt !== undefined) return;
    call.startedAt = Date.now();
    call.announced = substanceOf(call);
    this.#listener.started(call);
  }

  #end(call: Call, end: Call['end']): void {
    this.#start(call);
    call.end = end;
    this.#listener.ended(call);
  }
}

function substanceOf({ fields: { kind, rawInput, title } }: Call): string {
  return JSON.stringify([kind, rawInput ?? title]);
}

export function nativeNameOf({ fields }: Call): string | undefined {
  return asId(fields.name);
}

/** The shell command in a call's input. Never its title, which may be the model's own account of the command. */
export function commandOf({ fields }: Call): string | undefined {
  const { command, cmd } = asObject(fields.rawInput);
  if (!Array.isArray(command)) return asText(command) ?? asText(cmd);
  const words = command.map(String);
  const isShellLine = words.length === 3 && /^(?:\/(?:usr\/)?bin\/)?(?:ba|z)?sh -l?c$/.test(`${words[0]} ${words[1]}`);
  const quoted = (word: string): string => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return asText(isShellLine ? words[2] : words.map(quoted).join(' '));
}

/** Every file that any part of the call names, so that a rule for one cannot allow another. */
export function pathsOf({ fields }: Call): string[] {
  const input = asObject(fields.rawInput);
  const named = [...asObjects(fields.locations), ...asObjects(fields.content)].map(({ path }) => path);
  const inInput = [input.file_path, input.filePath, input.path, input.notebook_path, input.source, input.destination];
  return [...new Set([...named, ...inInput].flatMap((path) => asText(path) ?? []))];
}

export function outputOf({ fields }: Call): unknown {
  return fields.rawOutput ?? contentText(asObjects(fields.content).map(({ content }) => content));
}
