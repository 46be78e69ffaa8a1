import { randomUUID } from 'node:crypto';
import type { HarnessV1StreamPart } from '@ai-sdk/harness';
import { type Call, commandOf, nativeNameOf, outputOf, pathsOf, usageOf } from '@echo/acp';
import type { JsonObject } from '@echo/envelope';
import { asObject } from '@echo/envelope';
import { asText } from '@echo/hook-kit';
import type { AgentProfile } from '../agents.ts';
import { type CallPart, HARNESS_ID } from '../frames.ts';
import { commonNameOf } from '../tool-names.ts';

type Finish = Extract<HarnessV1StreamPart, { type: 'finish' }>;
type ResultPart = Extract<HarnessV1StreamPart, { type: 'tool-result' }>;

const FINISH_REASONS = new Map<unknown, Finish['finishReason']['unified']>([
  ['end_turn', 'stop'],
  ['max_tokens', 'length'],
  ['max_turn_requests', 'length'],
  ['refusal', 'content-filter'],
]);

/** Writes a turn as the AI SDK's stream parts. ACP has no steps, so one ends whenever no call is left open. */
export class Parts {
  readonly #emit: (part: HarnessV1StreamPart) => void;
  readonly #openCalls = new Map<string, CallPart>();
  #hasAnswer = false;
  #isEnding = false;
  #block: { type: 'text' | 'reasoning'; id: string } | undefined;

  constructor(emit: (part: HarnessV1StreamPart) => void) {
    this.#emit = emit;
  }

  /** The framework may drop the rest of a step in which the host has answered, so no words must fall in it. */
  noteAnswer(): void {
    this.#hasAnswer = true;
  }

  words(type: 'text' | 'reasoning', delta: string): void {
    if (this.#hasAnswer) this.endStep();
    if (this.#block?.type !== type) this.endWords();
    if (!this.#block) {
      this.#block = { type, id: randomUUID() };
      this.#emit({ type: `${type}-start`, id: this.#block.id });
    }
    this.#emit({ type: `${type}-delta`, id: this.#block.id, delta });
  }

  /** The calls that end from now on start no step, or the turn's text would be that of an empty last one. */
  noteEnd(): void {
    this.#isEnding = true;
  }

  endWords(): void {
    if (this.#block) this.#emit({ type: `${this.#block.type}-end`, id: this.#block.id });
    this.#block = undefined;
  }

  call(part: CallPart): void {
    this.endWords();
    this.#openCalls.set(part.toolCallId, part);
    this.#emit(part);
  }

  result(toolCallId: string, output: unknown, isError?: boolean): void {
    const call = this.#openCalls.get(toolCallId);
    if (!call) return;
    this.#openCalls.delete(toolCallId);
    const result = (output ?? '') as ResultPart['result'];
    this.#emit({ type: 'tool-result', toolCallId, toolName: call.toolName, dynamic: call.dynamic, result, isError });
    if (this.#openCalls.size === 0 && !this.#isEnding) this.endStep();
  }

  endStep(): void {
    this.#hasAnswer = false;
    this.endWords();
    this.#emit({ type: 'finish-step', finishReason: { unified: 'tool-calls', raw: undefined }, usage: usageIn({}) });
  }

  /** Takes the result of the prompt. Agents count tokens for the whole turn only, and the last step gets them all. */
  finish(result: JsonObject): void {
    if (this.#hasAnswer) this.endStep();
    this.endWords();
    const finishReason = { unified: FINISH_REASONS.get(result.stopReason) ?? 'other', raw: asText(result.stopReason) };
    const usage = usageIn(result);
    this.#emit({ type: 'finish-step', finishReason, usage });
    this.#emit({ type: 'finish', finishReason, totalUsage: usage });
  }
}

/** The agent's own input, with the fields that the common tools have added where it lacks them. */
export function callPart(call: Call, { nativeNames }: AgentProfile): CallPart {
  const { kind, title, rawInput } = call.fields;
  const ownName = nativeNameOf(call);
  const common = commonNameOf(ownName, kind);
  const nativeName = ownName ?? (common && nativeNames?.[common]);
  const isAboutFile = common === 'read' || common === 'write' || common === 'edit';
  const input = {
    file_path: isAboutFile ? pathsOf(call)[0] : undefined,
    ...asObject(rawInput),
    ...(common === 'bash' && { command: commandOf(call) }),
  };
  return {
    type: 'tool-call',
    toolCallId: call.id,
    toolName: common ?? ownName ?? asText(kind) ?? 'other',
    input: JSON.stringify(input),
    providerExecuted: true,
    dynamic: common ? undefined : true,
    nativeName,
    // The framework keeps `nativeName` from the consumer, and passes this on.
    providerMetadata: { [HARNESS_ID]: { nativeName, kind: asText(kind), title: asText(title) } },
  };
}

export function resultOf(call: Call): unknown {
  const output = outputOf(call);
  if (output !== undefined || call.end === 'completed') return output;
  if (call.isDenied) return 'The call was denied.';
  return call.end === 'failed' ? 'The call failed.' : 'The turn ended before the call did.';
}

function usageIn(result: JsonObject): Finish['totalUsage'] {
  const usage = usageOf(result);
  const { input_tokens: noCache, cache_read_tokens: cacheRead, cache_write_tokens: cacheWrite } = usage ?? {};
  const total = usage && (noCache ?? 0) + (cacheRead ?? 0) + (cacheWrite ?? 0);
  return {
    inputTokens: { total, noCache, cacheRead, cacheWrite },
    outputTokens: { total: usage?.output_tokens, text: undefined, reasoning: undefined },
  };
}
