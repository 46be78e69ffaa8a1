import type { AgentEvent } from '../events.ts';
import type { Message } from '../providers/provider.ts';
import { shortened } from '../safety/shortened.ts';

/** Few enough for code and for Chinese. A provider that still finds it too long says so, and the budget is halved. */
const BYTES_PER_TOKEN = 3;

export function tokensIn(value: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);
}

/** The conversation, as a fold of events. So a session that is resumed from its log has the same one. */
export class History {
  /** Each is a user's message, or a reply with the results of its calls. These are kept or dropped whole. */
  readonly #exchanges: Message[][] = [];
  #goal: Message[] | undefined;

  apply(event: AgentEvent): void {
    if (event.type === 'turn.start' || event.type === 'nudge')
      this.#exchanges.push([{ role: 'user', text: event.text }]);
    if (event.type === 'turn.start') this.#goal = this.#exchanges.at(-1);
    if (event.type === 'reply' && (event.message.text.trim() || event.message.calls.length > 0))
      this.#exchanges.push([event.message]);
    if (event.type === 'tool.end')
      this.#exchanges
        .at(-1)
        ?.push({ role: 'tool', callId: event.tool.call_id, name: event.tool.name, text: event.content });
  }

  /** The turn's goal, and as much of the rest as fits, newest first. `undefined` if even the least does not fit. */
  fit(budget: number): { messages: Message[]; dropped: number } | undefined {
    const kept: Message[][] = [];
    let left = budget - tokensIn(this.#goal ?? []);
    let isFull = false;
    for (const exchange of this.#exchanges.toReversed()) {
      if (exchange === this.#goal) kept.unshift(exchange);
      else if (!isFull) {
        const whole = answered(exchange);
        const messages = kept.length === 0 ? squeezed(whole, left) : whole;
        isFull = tokensIn(messages) > left;
        if (isFull && kept.length === 0) return undefined;
        if (!isFull) kept.unshift(messages);
        if (!isFull) left -= tokensIn(messages);
      }
    }
    // Some providers insist that a user speaks first.
    while (kept[0]?.[0]?.role === 'assistant') kept.shift();
    return left < 0 ? undefined : { messages: kept.flat(), dropped: this.#exchanges.length - kept.length };
  }
}

/** A cancel or a crash leaves calls with no result, which providers refuse. */
function answered([first, ...results]: Message[]): Message[] {
  if (first?.role !== 'assistant') return first ? [first] : [];
  const text = 'The turn was interrupted before this call had a result. It may or may not have run.';
  const resultOf = (callId: string, name: string): Message =>
    results.find((result) => result.role === 'tool' && result.callId === callId) ?? {
      role: 'tool',
      callId,
      name,
      text,
    };
  return [first, ...first.calls.map(({ id, name }) => resultOf(id, name))];
}

/** The newest exchange cannot be dropped, so its results are cut instead. */
function squeezed(exchange: Message[], budget: number): Message[] {
  let messages = exchange;
  for (
    let length = budget * BYTES_PER_TOKEN;
    length > 100 && tokensIn(messages) > budget;
    length = Math.floor(length / 2)
  ) {
    messages = exchange.map((each) => (each.role === 'tool' ? { ...each, text: shortened(each.text, length) } : each));
  }
  return messages;
}
