import type { TurnResult } from '../events.ts';
import type { Installation } from '../installation.ts';
import { stricterOf } from '../safety/modes.ts';
import { Workspace } from '../safety/workspace.ts';
import { Session } from '../session/session.ts';
import { SessionLog } from '../session/session-log.ts';
import { prepareSteering } from '../session/steering.ts';
import { type Resolved, resolveSettings } from '../settings/resolve-settings.ts';
import { keyOf, readSettings, type Settings } from '../settings/settings.ts';
import { SettingsError } from '../settings/settings-error.ts';
import { Cancelled } from './exit-codes.ts';
import { canAsk, mark, paint, plain, say } from './output.ts';
import { askInTerminal, confirmFullAccess } from './questions.ts';

export interface Flags {
  workspace?: string;
  provider?: string;
  model?: string;
  baseUrl?: string;
  safetyMode?: string;
  maxSteps?: string;
  context?: string;
  timeout?: string;
  resume?: string;
  confirmFullAccess?: boolean;
  nonInteractive?: boolean;
  checkHealth?: boolean;
  steer?: boolean;
  json?: boolean;
  color?: boolean;
}

export async function settingsFor(flags: Flags, installation: Installation): Promise<Settings> {
  const { settings, problem } = await resolveFlags(flags, installation);
  if (problem) throw new SettingsError(`${problem} To set it up, run \`${installation.commandHint('agent config')}\`.`);
  return settings;
}

export function resolveFlags(flags: Flags, installation: Installation): Promise<Resolved> {
  if (flags.color === false) process.env.NO_COLOR = '1';
  if (installation.apiKey && !/^[\x21-\x7e]+$/.test(installation.apiKey))
    throw new SettingsError('ECHO_API_KEY has a space or another character that no key has.');
  const given = { ...flags, mode: flags.safetyMode, contextWindow: flags.context };
  const flagOf = (name: keyof Settings): string => `--${keyOf(name).replaceAll('_', '-')}`;
  return resolveSettings(readSettings(given, flagOf), installation);
}

/** With `onPrompt`, the session is steerable. */
export async function openSession(
  flags: Flags,
  given: Settings,
  installation: Installation,
  onPrompt?: () => void,
): Promise<Session> {
  const resume = flags.resume === undefined ? undefined : SessionLog.find(installation.home, flags.resume);
  const chosen = { ...given, ...(resume && resumedSettings(resume, given, flags)) };
  const settings = { ...chosen, workspace: new Workspace(chosen.workspace, installation.home).root };
  await confirmMode(flags, settings);
  const approver = canAsk() && !flags.nonInteractive ? askInTerminal : undefined;
  if (onPrompt) prepareSteering(installation);
  return new Session({ installation, settings, resume, approver, onPrompt });
}

/** Unless flags override them, a resumed session keeps its workspace and model, and its mode if that is stricter. */
function resumedSettings(log: SessionLog, given: Settings, flags: Flags): Partial<Settings> {
  const before = log.read().findLast((event) => event.type === 'session.settings');
  if (!before) return {};
  const isSameProvider = before.provider === given.provider && !flags.baseUrl;
  return {
    workspace: flags.workspace ?? before.workspace,
    model: isSameProvider && !flags.model ? before.model : given.model,
    mode: flags.safetyMode ? given.mode : stricterOf(given.mode, before.mode),
  };
}

export async function confirmMode(flags: Flags, { mode, workspace }: Settings): Promise<void> {
  if (mode !== 'full-access' || flags.confirmFullAccess) return;
  if (!canAsk() || flags.nonInteractive)
    throw new SettingsError('full-access has to be confirmed. Add --confirm-full-access.');
  if (!(await confirmFullAccess(workspace))) throw new Cancelled();
}

export function sayBanner({ id, settings: { model, mode, workspace } }: Session): void {
  const facts = [`session ${id.slice(0, 8)}`, model, mode, workspace].join(` ${mark('between')} `);
  say(`${paint('bold', 'echo agent')} ${paint('dim', plain(facts))}`);
}

export function saySteeringIsOn({ commandHint }: Installation): void {
  say(paint('dim', `Steering is on for this run. For a dashboard link that can steer: ${commandHint('pair --local')}`));
}

/**
 * Runs a turn that Ctrl+C cancels. `isTerminated` is true after SIGTERM or SIGHUP, when the program should exit too.
 */
export async function sendUntilInterrupted(
  session: Session,
  text: string,
): Promise<{ result: TurnResult; isTerminated: boolean }> {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  let isTerminated = false;
  const cancel = (signal: string): void => {
    isTerminated ||= signal !== 'SIGINT';
    for (const { excerpt } of session.prompts.queued) say(paint('yellow', `Not sent to the model: ${plain(excerpt)}`));
    void session.cancel();
  };
  for (const signal of signals) process.on(signal, cancel);
  const result = await session.send(text);
  for (const signal of signals) process.off(signal, cancel);
  return { result, isTerminated };
}
