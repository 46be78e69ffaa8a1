import type { CommandKind } from '@echo/envelope';
import type { Configuration } from '../configuration.ts';
import { attemptIn, logError } from '../hook-log.ts';
import { steeringKeyFor } from './consent.ts';
import { SteeredSession, type SteeredSessionOptions } from './steered-session.ts';
import { focusPane, paneOf, runsInPane } from './terminal.ts';
import { withdrawAbilities } from './withdraw.ts';

const CONSENT_CHECK_MS = 3000;
const WITHDRAW_MS = 500;

interface InProcessOptions extends SteeredSessionOptions {
  abilities: CommandKind[];
  /** The agent's terminal, if that is another process which shows what this one runs. */
  terminalPid?: number;
  /** Tells the server at the end, which otherwise keeps the abilities for a while after the last poll. */
  withdrawsAtEnd?: boolean;
}

/**
 * Steers a session that runs in this process, as a plugin's does. It needs no relay, and adds `focus` where the process
 * is in a tmux pane. Returns the function that ends it, which must be called for the process to exit.
 */
export function steerInProcess(configuration: Configuration, options: InProcessOptions): SteeredSession['close'] {
  const pane = paneOf(configuration.environment);
  const pid = options.terminalPid ?? process.pid;
  const session = new SteeredSession({
    ...options,
    deliver: (command) => (command.kind === 'focus' ? focusPane(pid, pane) : options.deliver(command)),
  });
  let abilities: Promise<CommandKind[]> | undefined;
  let isClosed = false;

  async function findAbilities(): Promise<CommandKind[]> {
    return pane && (await runsInPane(pid, pane)) ? [...options.abilities, 'focus'] : options.abilities;
  }
  async function offer(): Promise<void> {
    try {
      // Finding the pane starts two programs, so it waits until the user has agreed to steering.
      if (steeringKeyFor(configuration, options.agent)) abilities ??= findAbilities();
      const found = (await abilities) ?? [];
      if (!isClosed) session.offer(configuration, found);
    } catch (error) {
      logError(configuration.home, error);
    }
  }
  const timer = setInterval(offer, CONSENT_CHECK_MS).unref();
  void offer();
  return () => {
    isClosed = true;
    clearInterval(timer);
    const closed = session.close();
    if (!options.withdrawsAtEnd) return closed;
    const key = attemptIn(configuration.home)(() => steeringKeyFor(configuration, options.agent));
    return withdrawAbilities(configuration, { sessionId: options.sessionId, key, timeoutMs: WITHDRAW_MS });
  };
}
