import type { ToolUse } from '../events.ts';
import { mayHaveChanged } from './evidence.ts';

const MOST_REPEATS = 3;
const MOST_MISTAKES = 3;

/** Notices a model that is getting nowhere. */
export class Watchdog {
  readonly #counts = new Map<string, number>();
  /** Making these again is going round in a circle, whatever came between. */
  readonly #edits = new Set<string>();
  #mistakes = 0;
  /** Why the model should stop calling tools, once it should. */
  alarm: string | undefined;

  /** A call that was valid, however it ended. */
  noteCall(use: ToolUse): void {
    const { name, input, status, exit_code } = use;
    const isChange = status === 'ok' && mayHaveChanged(use);
    this.#mistakes = 0;
    const key = JSON.stringify([name, Object.entries(input ?? {}).sort(), status, exit_code]);
    const count = (this.#counts.get(key) ?? 0) + 1;
    // Once a file has changed, the same read or test run may tell something new.
    if (isChange && count === 1) {
      for (const known of this.#counts.keys()) if (!this.#edits.has(known)) this.#counts.delete(known);
    }
    if (isChange) this.#edits.add(key);
    this.#counts.set(key, count);
    if (count >= MOST_REPEATS) this.alarm ??= `The model made the same ${name} call ${count} times.`;
  }

  /** An invalid call, or an empty reply. */
  noteMistake(): void {
    if (++this.#mistakes >= MOST_MISTAKES) this.alarm ??= `The model made ${this.#mistakes} invalid calls in a row.`;
  }
}
