import { pollCommands, type Transport } from '@echo/client';
import { type Command, type CommandKind, type CommandResult, messageOf } from '@echo/envelope';
import type { Configuration } from '../configuration.ts';
import { logError } from '../hook-log.ts';
import { hookEndpoint } from '../send/hook-endpoint.ts';
import { isOnThisMachine, serverUrlOf, steeringKeyFor } from './consent.ts';

export interface SteeredSessionOptions {
  sessionId: string;
  /** The agent's name in the user's consent. */
  agent: string;
  deliver(command: Command): Promise<CommandResult>;
  transport?: Transport;
}

interface Loop {
  terms: string;
  refusedAt?: number;
  refusal?: string;
}

/** A server that has refused a poll, as an older one does, is asked again after this long. */
const RETRY_REFUSED_MS = 15_000;
/** Each poll costs a commit. On this machine a dead poller's connection closes at once, so a poll can be long. */
const LOCAL_WAIT_SECONDS = 55;

/** Receives one session's commands, for as long as the user's consent stands. It never throws. */
export class SteeredSession {
  readonly #options: SteeredSessionOptions;
  #polls = new AbortController();
  /** Identifies the loop that is polling. A new object ends that loop after its current poll. */
  #current: Loop | undefined;
  #polling: Promise<void> = Promise.resolve();

  constructor(options: SteeredSessionOptions) {
    this.#options = options;
  }

  /** What the server said, if it has refused the latest poll. */
  get refusal(): string | undefined {
    return this.#current?.refusal;
  }

  /**
   * Call this when the abilities change, and every few seconds, so that a change of consent is noticed. A caller with
   * many sessions reads the agent's key once, and gives it to each.
   */
  offer(
    configuration: Configuration,
    given: CommandKind[],
    { key }: { key: string | undefined } = { key: steeringKeyFor(configuration, this.#options.agent) },
  ): void {
    const { sessionId, agent, deliver, transport } = this.#options;
    const abilities = key ? given : [];
    const terms = JSON.stringify([serverUrlOf(configuration), key, abilities]);
    const { refusedAt } = this.#current ?? {};
    const isRetry = refusedAt !== undefined && performance.now() - refusedAt > RETRY_REFUSED_MS;
    if (terms === this.#current?.terms && !isRetry) return;
    const loop: Loop = { terms };
    this.#current = loop;
    if (abilities.length === 0) {
      this.#stopPolls();
      return;
    }

    const poll = async (): Promise<void> =>
      pollCommands(hookEndpoint(configuration, transport), sessionId, {
        abilities,
        key,
        waitSeconds: isOnThisMachine(serverUrlOf(configuration)) ? LOCAL_WAIT_SECONDS : undefined,
        signal: this.#polls.signal,
        isWanted: () => this.#current === loop,
        // The poll may have started before the consent was withdrawn, and a server may send what was never offered.
        deliver: async (command) =>
          steeringKeyFor(configuration, agent) === key && abilities.includes(command.kind)
            ? deliver({ ...command, session_id: sessionId })
            : { status: 'refused', reason: "Steering is off on the agent's machine." },
      });
    this.#polling = poll().catch((error) => {
      loop.refusedAt = performance.now();
      loop.refusal = messageOf(error);
      if (!isRetry) logError(configuration.home, error);
    });
  }

  /** Resolves once a command under way has had a moment to report its result, and at once if there is none. */
  close(): Promise<void> {
    this.#current = undefined;
    this.#stopPolls();
    return this.#polling;
  }

  #stopPolls(): void {
    this.#polls.abort();
    this.#polls = new AbortController();
  }
}
