import type { Command, CommandKind, CommandResult } from '@echo/envelope';
import { awakeNow, within } from '@echo/hook-kit';

/** An earlier mod does not say how long it waits, and gives up after 40 s. */
const DEFAULT_WAIT_MS = 25_000;
/** A mod polls again at once. One that has not after this long has been turned off. */
const POLL_GAP_MS = 3000;
/** By then the server has marked the command as unconfirmed, and takes no result. */
const RESULT_MS = 60_000;

/** Passes commands to the mod in one Claude Code process. It outlasts a session, because `/clear` keeps the process. */
export class ModMailbox {
  /** What the mod said in its latest call. */
  dropsMessages = false;
  #answerPoll: ((command?: Command) => void) | undefined;
  #polledAt = Number.NEGATIVE_INFINITY;
  readonly #waiting: Command[] = [];
  readonly #results = new Map<number, (result: CommandResult) => void>();

  get abilities(): CommandKind[] {
    if (!this.isPolled) return [];
    return this.dropsMessages ? ['stop'] : ['prompt', 'note', 'stop'];
  }

  get isPolled(): boolean {
    return this.#answerPoll !== undefined || awakeNow() - this.#polledAt < POLL_GAP_MS;
  }

  /** Resolves to the next command, or to `undefined` when the mod should poll again. */
  async poll(signal: AbortSignal, waitMs = DEFAULT_WAIT_MS): Promise<Command | undefined> {
    this.#answerPoll?.();
    const { promise, resolve } = withResolver<Command | undefined>();
    const answer = (command?: Command): void => {
      if (this.#answerPoll === answer) this.#answerPoll = undefined;
      this.#polledAt = awakeNow();
      resolve(command);
    };
    this.#answerPoll = answer;
    signal.addEventListener('abort', () => answer());
    if (this.#waiting.length > 0) answer(this.#waiting.shift());
    const timer = setTimeout(answer, waitMs).unref();
    return promise.finally(() => clearTimeout(timer));
  }

  /** Hands the command to one poll, and never to a second. */
  async deliver(command: Command): Promise<CommandResult> {
    const { promise, resolve } = withResolver<CommandResult>();
    this.#results.set(command.id, resolve);
    if (this.#answerPoll) this.#answerPoll(command);
    else this.#waiting.push(command);

    const isUntaken = !(await within(POLL_GAP_MS, promise)) && this.#waiting.includes(command);
    if (isUntaken) this.#waiting.splice(this.#waiting.indexOf(command), 1);
    const result = isUntaken ? undefined : await within(RESULT_MS, promise);
    this.#results.delete(command.id);
    return result ?? { status: 'refused', reason: "echo's mod in Claude Code has stopped answering." };
  }

  settle(id: number, result: CommandResult): void {
    this.#results.get(id)?.(result);
  }
}

/** Node 20 has no `Promise.withResolvers`. */
function withResolver<T>(): { promise: Promise<T>; resolve(value: T): void } {
  let resolve = (_: T): void => {};
  const promise = new Promise<T>((given) => {
    resolve = given;
  });
  return { promise, resolve };
}
