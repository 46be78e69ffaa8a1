import { type Command, type CommandResult, messageOf, TURN_ENDED } from '@echo/envelope';
import { allowSteering, serverUrlOf, steerInProcess, within } from '@echo/hook-kit';
import type { Installation } from '../installation.ts';
import { SettingsError } from '../settings/settings-error.ts';
import type { PromptQueue } from './prompt-queue.ts';

/** The agent's name in `steering.json`. */
const AGENT = 'echo-agent';
/** The longest wait for each step of a delivery: a turn's start or end, and the report of that to echo. */
const STEP_MS = 2000;

interface Steered {
  session: { id: string; turnId: string | undefined; prompts: PromptQueue; cancel(verdict: string): Promise<void> };
  /** Called when a prompt is waiting and no turn runs. */
  onPrompt(): void;
  /** Sends the session's events so far to echo. */
  sendEvents(): Promise<unknown>;
}

/**
 * Makes the home's key for the current server, if there is none. This alone makes no session steerable: only a run with
 * `--steer` polls for commands.
 */
export function prepareSteering(installation: Installation): void {
  try {
    allowSteering(installation.home, serverUrlOf(installation), AGENT);
  } catch (error) {
    throw new SettingsError(`--steer needs to save a key in ${installation.home}, and cannot: ${messageOf(error)}`);
  }
}

/** Receives one session's commands from echo. Returns the function that ends this. */
export function steer(installation: Installation, { session, onPrompt, sendEvents }: Steered): () => Promise<void> {
  async function deliver({ kind, text = '', turn_id }: Command): Promise<CommandResult> {
    if (kind === 'note' && session.turnId) {
      session.prompts.notes.push(text);
      return { status: 'delivered' };
    }
    const result = await (kind === 'stop' ? stopTurn(turn_id) : queuePrompt(text));
    // The server gives out the next prompt only while it sees no turn, so it must learn of this change first.
    await within(STEP_MS, sendEvents());
    return result;
  }

  async function queuePrompt(text: string): Promise<CommandResult> {
    const taken = new Promise<true>((resolve) => session.prompts.add(text, () => resolve(true)));
    if (session.turnId) return { status: 'delivered', reason: 'A turn had just started, so this waits for its end.' };
    onPrompt();
    if (await within(STEP_MS, taken)) return { status: 'delivered' };
    return { status: 'delivered', reason: 'It starts once the question in the terminal is answered.' };
  }

  async function stopTurn(turnId: string | undefined): Promise<CommandResult> {
    if (!session.turnId || (turnId !== undefined && turnId !== session.turnId)) return TURN_ENDED;
    await within(STEP_MS, session.cancel('The turn was cancelled from echo.'));
    return { status: 'delivered' };
  }

  // The session may be resumed without `--steer`, and must then offer nothing.
  const options = { sessionId: session.id, agent: AGENT, deliver, withdrawsAtEnd: true };
  return steerInProcess(installation, { ...options, abilities: ['prompt', 'note', 'stop'] });
}
