// The loop. It knows no terminal, disk or network: it calls a provider and a toolbox, and emits events.

import { randomBytes } from 'node:crypto';
import { plural } from '@echo/envelope';
import type { Emit, ToolUse, TurnResult } from '../events.ts';
import { type ModelReply, type Provider, ProviderError, type ToolCall, type ToolSpec } from '../providers/provider.ts';
import { completeWithRetries } from '../providers/retry.ts';
import { summarize, type TurnEnding } from './evidence.ts';
import { type History, tokensIn } from './history.ts';
import { printedCalls } from './printed-call.ts';
import { Watchdog } from './watchdog.ts';

/** The share of the context window that the prompt may use. The rest is left for the reply. */
const PROMPT_SHARE = 0.75;
const TOO_LONG = "The request does not fit the model's context. Shorten it, or raise --context.";

export interface Tools {
  /** Called as a turn begins. */
  prepare(signal: AbortSignal): Promise<void>;
  /** The tools on offer, which may change between steps. */
  specs(): ToolSpec[];
  showPath(path: string): string;
  /** Never throws: a bad call, a denial and a failure are all results that the model reads. */
  use(call: ToolCall, signal: AbortSignal): Promise<{ tool: ToolUse; isInvalid: boolean }>;
}

export interface TurnOptions {
  turnId: string;
  provider: Provider;
  tools: Tools;
  /** The caller must apply each emitted event to the history. */
  history: Pick<History, 'fit'>;
  /** The person's messages that have come since the turn started. The turn takes out those that it reads. */
  notes: string[];
  instructions: string;
  maxSteps: number;
  contextWindow: number;
  timeout?: number;
  emit: Emit;
  /** The message of its reason becomes the turn's verdict. */
  signal: AbortSignal;
}

/** Runs one turn, from a person's message to the model's answer. A step is one reply and its calls, run in order. */
export async function runTurn(text: string, options: TurnOptions): Promise<TurnResult> {
  const { provider, tools, history, notes, instructions, maxSteps, emit, signal } = options;
  const startedAt = Date.now();
  const uses: ToolUse[] = [];
  const watchdog = new Watchdog();
  const totals: Pick<TurnResult, 'claim' | 'steps' | 'tokens'> = { claim: '', steps: 0 };
  let budget = options.contextWindow * PROMPT_SHARE;
  let hasTrimmed = false;
  const waiting = { timeout: options.timeout, onNotice: (text: string) => emit({ type: 'notice', text }) };
  /** The text of the reply that is streaming. The person has seen it, so it is kept if the stream breaks off. */
  let unfinished = '';

  function onDelta(kind: 'text' | 'reasoning', delta: string): void {
    if (kind === 'text') unfinished += delta;
    emit({ type: 'delta', kind, text: delta });
  }

  function readNotes(): void {
    for (const note of notes.splice(0)) emit({ type: 'note', text: note });
  }

  /** With no step left, notes stay unread, because the model could no longer act on them in this turn. */
  const hasStepsLeft = (): boolean => totals.steps < maxSteps && !watchdog.stopReason;
  const mustReadNotes = (): boolean => notes.length > 0 && hasStepsLeft();

  async function complete(specs: ToolSpec[]): Promise<ModelReply> {
    const fitted = history.fit(budget - tokensIn([instructions, specs]));
    if (!fitted) throw new ProviderError(TOO_LONG, 'overflow');
    if (fitted.dropped > 0 && !hasTrimmed) waiting.onNotice('Older messages no longer fit, and are left out.');
    hasTrimmed ||= fitted.dropped > 0;
    const messages = [{ role: 'system' as const, text: instructions }, ...fitted.messages];
    try {
      return await completeWithRetries(provider, { messages, tools: specs, signal, onDelta }, waiting);
    } catch (error) {
      if (!(error instanceof ProviderError) || error.kind !== 'overflow') throw error;
      budget = Math.min(budget, tokensIn([messages, specs])) / 2;
      return complete(specs);
    }
  }

  async function step(specs: ToolSpec[]): Promise<ModelReply> {
    emit({ type: 'step.start', step: ++totals.steps });
    const reply = await complete(specs);
    unfinished = '';
    const { message, usage } = reply;
    const printed = message.calls.length > 0 ? [] : printedCalls(message.text, tools.specs());
    if (printed.length > 0) Object.assign(message, { text: '', calls: printed });
    // A truncated call may still parse and write half a file, so the calls of a truncated reply are dropped.
    if (specs.length === 0 || reply.isCutOff) message.calls = [];
    // A server may give no id, or the same id in every reply, so the ids are made here. Mistral requires nine
    // characters.
    for (const call of message.calls) call.id = randomBytes(5).toString('hex').slice(1);
    emit({ type: 'reply', message, usage });
    totals.claim = message.text.trim();
    if (usage) {
      const { input = 0, output = 0 } = totals.tokens ?? {};
      const read = (usage.input_tokens ?? 0) + (usage.cache_read_tokens ?? 0);
      totals.tokens = { input: input + read, output: output + (usage.output_tokens ?? 0) };
    }
    return reply;
  }

  async function work(): Promise<TurnEnding | undefined> {
    await tools.prepare(signal);
    while (hasStepsLeft()) {
      readNotes();
      const { message, isCutOff } = await step(tools.specs());
      if (isCutOff) return { ending: 'limit', verdict: "The reply was cut off at the model's limit of output." };
      const isAnswer = message.calls.length === 0 && totals.claim !== '';
      if (isAnswer && mustReadNotes()) continue;
      if (isAnswer) return undefined;
      // A reply can be empty because Ollama silently drops a call to a tool that it does not know.
      if (message.calls.length === 0) {
        watchdog.noteMistake();
        emit({ type: 'nudge', text: 'Your reply was empty. Call one of the listed tools, or answer in words.' });
      }
      for (const call of message.calls) {
        const { tool, isInvalid } = await tools.use(call, signal);
        uses.push(tool);
        signal.throwIfAborted();
        if (isInvalid) watchdog.noteMistake();
        else watchdog.noteCall(tool);
        // A note may forbid the reply's other calls, so the model reads it before any more of them run.
        if (mustReadNotes()) break;
      }
    }
    const verdict = watchdog.stopReason ?? `The turn reached its limit of ${plural(maxSteps, 'step')}.`;
    emit({ type: 'nudge', text: `${verdict} Call no more tools. Say in words what is done, and what is left.` });
    await step([]);
    return { ending: 'limit', verdict };
  }

  emit({ type: 'turn.start', turnId: options.turnId, text });
  const stop = await work().catch((error): TurnEnding => {
    totals.claim = '';
    if (unfinished) emit({ type: 'reply', message: { role: 'assistant', text: unfinished, calls: [] } });
    if (!signal.aborted)
      return { ending: error.kind === 'overflow' ? 'limit' : 'provider_failed', verdict: error.message };
    // Nothing may wake the agent after a cancel, so unread notes only go into the history.
    readNotes();
    return { ending: 'cancelled', verdict: signal.reason.message };
  });
  const result = {
    ...summarize(uses, tools.showPath, stop),
    ...totals,
    toolCalls: uses.length,
    durationMs: Date.now() - startedAt,
  };
  emit({ type: 'turn.end', result });
  return result;
}
