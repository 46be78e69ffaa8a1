import type { TurnResult } from '../events.ts';
import type { Installation } from '../installation.ts';
import { Session } from '../session/session.ts';
import { SessionLog } from '../session/session-log.ts';
import { resolveSettings } from '../settings/resolve-settings.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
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
  resume?: string;
  confirmFullAccess?: boolean;
  nonInteractive?: boolean;
  checkHealth?: boolean;
  json?: boolean;
  color?: boolean;
}

const FLAG_NAMES: Partial<Record<keyof Settings, string>> = {
  baseUrl: 'base-url',
  mode: 'safety-mode',
  maxSteps: 'max-steps',
  contextWindow: 'context',
};

export function settingsFor(flags: Flags, installation: Installation): Promise<Settings> {
  if (flags.color === false) process.env.NO_COLOR = '1';
  if (installation.apiKey && !/^[\x21-\x7e]+$/.test(installation.apiKey))
    throw new SettingsError('ECHO_API_KEY has a space or another character that no key has.');
  const given = { ...flags, mode: flags.safetyMode, contextWindow: flags.context };
  return resolveSettings(
    readSettings(given, (name) => `--${FLAG_NAMES[name] ?? name}`),
    installation,
  );
}

/** A resumed session works where it last did, unless a flag says otherwise. Its mode is never restored. */
export async function openSession(flags: Flags, settings: Settings, installation: Installation): Promise<Session> {
  const isInteractive = canAsk() && !flags.nonInteractive;
  const resume = flags.resume === undefined ? undefined : SessionLog.find(installation.home, flags.resume);
  const before = resume?.read().findLast((event) => event.type === 'session.settings');
  const workspace = flags.workspace ?? before?.workspace ?? settings.workspace;
  const approver = isInteractive ? askInTerminal : undefined;
  const session = new Session({ installation, settings: { ...settings, workspace }, resume, approver });
  if (settings.mode !== 'full-access' || flags.confirmFullAccess) return session;
  if (isInteractive && (await confirmFullAccess(session.workspace.root))) return session;
  await session.close();
  throw isInteractive
    ? new Cancelled()
    : new SettingsError('full-access has to be confirmed. Add --confirm-full-access.');
}

export function sayBanner({ id, settings: { model, mode, workspace } }: Session): void {
  const facts = [`session ${id.slice(0, 8)}`, model, mode, workspace].join(` ${mark('between')} `);
  say(`${paint('bold', 'echo agent')} ${paint('dim', plain(facts))}`);
}

/** Runs a turn that Ctrl+C cancels. `isTerminated` if it was a signal on which the program should end, too. */
export async function sendUntilInterrupted(
  session: Session,
  text: string,
): Promise<{ result: TurnResult; isTerminated: boolean }> {
  const interrupt = new AbortController();
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  let isTerminated = false;
  const cancel = (signal: string): void => {
    isTerminated ||= signal !== 'SIGINT';
    interrupt.abort();
  };
  for (const signal of signals) process.on(signal, cancel);
  const result = await session.send(text, interrupt.signal);
  for (const signal of signals) process.off(signal, cancel);
  return { result, isTerminated };
}
