// The relay's side of the hooks' script: it runs an observing hook's handler, so that no Node process has to start.
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { awakeNow } from '@echo/client';
import { type Envelope, isObject, type JsonObject, tryParseJson } from '@echo/envelope';
import type { Adapter } from '../adapter.ts';
import { type Configuration, type Environment, isProxied, loadConfiguration } from '../configuration.ts';
import { ifPresent, readText, removeFile } from '../files.ts';
import { attemptIn } from '../hook-log.ts';
import { hookFilePath } from '../install/hook-files.ts';
import { hookScriptPath } from '../install/hook-script.ts';
import { Spool } from '../send/spool.ts';
import { isRunning } from '../session-state/agent-process.ts';
import { leaveSign } from '../signs.ts';
import { HookCommands } from '../steering/at-hook.ts';
import { serverUrlOf } from '../steering/consent.ts';
import { system } from '../system.ts';
import { handleOnce, type RecordedResult, sweepCallRecords } from './call-record.ts';
import { toAsciiJson } from './deliver.ts';
import type { HookContext, HookProgram } from './handler.ts';
import { HOOK_VARIABLES, hungMarkPath, parseScriptCall, type ScriptCall } from './script-call.ts';
import { DRAIN_MS, reportSteered, spoolEvents } from './send-events.ts';
import { startWatcher } from './watcher.ts';

/** The script whose call the relay is handling. */
export interface WaitingScript {
  /** Lets the script print this and exit. Only the first reply counts. */
  reply(text: string): void;
  /** False once the script has its reply, or has hung up. */
  isWaiting(): boolean;
}

export type ScriptedAgent = Partial<Pick<Adapter, 'file' | 'hook' | 'hasScriptedHooks'>>;

export class ScriptHooks {
  readonly #configuration: () => Configuration;
  /** By the hook's file name. `code` is that file in the relay's own release. */
  readonly #hooks = new Map<string, { program: HookProgram; code: Buffer }>();

  constructor(agents: ScriptedAgent[], bundledHooks: string | undefined, configuration: () => Configuration) {
    this.#configuration = configuration;
    for (const { file, hook, hasScriptedHooks } of agents) {
      if (!bundledHooks || !file || !hook || !hasScriptedHooks) continue;
      const code = ifPresent(() => readFileSync(join(bundledHooks, file)));
      if (code) this.#hooks.set(file, { program: hook, code });
    }
  }

  /** Replies as early as it safely can, and then sends the events. With no reply, the call is left to the Node hook. */
  async run(body: Buffer, script: WaitingScript): Promise<void> {
    const own = this.#configuration();
    const call = parseScriptCall(body);
    const hook = this.#hooks.get(call.file);
    const payload = tryParseJson(call.input);
    // The Node hook reports a bad payload. It answers a probe too, because gates and watchers need a Node that works.
    if (!hook || !isObject(payload) || payload.echo_probe) return;
    if (!ifPresent(() => readFileSync(hookFilePath(own.home, call.file)))?.equals(hook.code)) return;

    const { handler, trustedEnvironment } = hook.program;
    const environment = trustedEnvironment?.(call.environment, call.cwd) ?? call.environment;
    if (!isFromHere(environment, own.home)) return;
    const configuration = loadConfiguration({ environment, defaultHome: own.home });
    if (configuration.home !== own.home || serverUrlOf(configuration) !== serverUrlOf(own)) return;
    if (isProxied(environment)) return script.reply('');

    // The relay must never block, and these handlers do not wait.
    const context: HookContext = { ...configuration, now: Date.now(), attempt: attemptIn(own.home), waitFor() {} };
    const named = call.event ? { hook_event_name: call.event } : {};
    const result = context.attempt(() =>
      handleOnce((each) => handler({ ...named, ...each }, context), payload, context),
    );
    return result ? report(result, context, call, script) : script.reply('');
  }

  /** Called every few seconds, which shows that the relay does not hang. */
  tidy(): void {
    const { home } = this.#configuration();
    removeFile(hungMarkPath(home));
    sweepCallRecords(home);
  }
}

/** Whether the script still runs, with the relay's home folder and process ids. One in a container has other ids. */
function isFromHere(environment: Environment, home: string): boolean {
  const pid = Number(environment.ECHO_SCRIPT_PID);
  if (!isRunning(pid) || !environment.ECHO_AGENT_PID || (environment.HOME ?? homedir()) !== homedir()) return false;
  return !system().hasProcFolder || readText(`/proc/${pid}/cmdline`)?.includes(hookScriptPath(home)) === true;
}

async function report(
  { events, lines, afterSpooling, reply, watch, steering }: RecordedResult,
  context: HookContext,
  call: ScriptCall,
  script: WaitingScript,
): Promise<void> {
  const print = (json?: JsonObject): void => script.reply(json ? toAsciiJson(json) : '');
  if (events[0]?.agent_kind) leaveSign(context.home, events[0].agent_kind, 'hooks');
  const commands = steering && HookCommands.ifAllowed(context, steering);
  // Which command is due depends on the session's turn. In the middle of one, the server already knows that turn.
  const isTurnKnown = commands && !events.some(changesTurn) && context.attempt(() => new Spool(context.home).isEmpty());
  const waitsForServer = commands && (!isTurnKnown || steering.note || steering.stop);
  const onSpooled = (): void => {
    // The events are safe, so the agent need not wait for the rest.
    if (!waitsForServer && !watch) print(reply);
    afterSpooling?.();
  };
  const sendBy = spoolEvents(context, events, onSpooled, lines);
  const send = (): Promise<boolean> => sendBy(awakeNow() + DRAIN_MS);
  if (watch) {
    const args = [hookFilePath(context.home, call.file), ...(call.event ? [call.event] : [])];
    await startWatcher(watch.payload, { args, cwd: call.cwd, environment: watcherEnvironment(call) });
  }
  if (!waitsForServer) {
    print(reply);
    // This hook can carry no command, so `take` only renews the offer.
    if (await send()) await commands?.take();
    return;
  }
  const steered = (isTurnKnown || (await send())) && script.isWaiting() ? await commands.take() : undefined;
  print(steered ? await reportSteered(context, steered) : reply);
  if (isTurnKnown) await send();
}

function changesTurn({ event_type }: Envelope): boolean {
  return /^(session|turn)\./.test(event_type);
}

/** The agent's variables, and the relay's for the rest, such as the certificates that reach the server. */
function watcherEnvironment({ environment }: ScriptCall): Environment {
  const others = Object.entries(process.env).filter(([name]) => !HOOK_VARIABLES.includes(name));
  return { ...Object.fromEntries(others), ...environment, NODE_OPTIONS: '' };
}
