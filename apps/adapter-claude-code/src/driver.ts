// The relay's side of the mod: it runs the hook's handler on the mod's events, and passes commands to the mod.
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { asObject, type JsonObject } from '@echo/envelope';
import {
  asCount,
  asText,
  attemptIn,
  type Driver,
  type DriverContext,
  expandTilde,
  type HookResult,
  isProxied,
  isRunning,
  isThisNamespace,
  noteProcess,
  serverUrlOf,
  system,
  type Watch,
  within,
  withTerminal,
} from '@echo/hook-kit';
import { handleHook } from './handle-hook.ts';
import { type Agent, BACKGROUND_EVENTS, type RelayCall, type RelayReply } from './mod/protocol.ts';
import { modSecret } from './mod-files.ts';
import { ModMailbox } from './mod-mailbox.ts';

const WATCH_POLL_MS = 200;
/** How long the last events of a session may delay Claude Code's exit. They are in the spool by then. */
const EXIT_FLUSH_MS = 300;
const TURN_FLUSH_MS = 2000;
/** The events of a quick call wait this long in the spool, and then share one post and one commit. */
const GATHER_MS = 150;
const TOOL_EVENTS = ['PreToolUse', ...BACKGROUND_EVENTS];

/** The mod names the host, which a Mac renames. But a socket reaches no other Mac, and a container has a namespace. */
function isFromThisMac(namespace: string): boolean {
  return system().name === 'macos' && namespace.endsWith(' ');
}

export function startDriver(relay: DriverContext): Driver {
  const { sender } = relay;
  const { home } = relay.configuration();
  const attempt = attemptIn(home);
  const mailboxes = new Map<number, ModMailbox>();

  /** Whether this agent's own hooks would report to this relay's server, and its process can be checked from here. */
  function isOwn({ environment, pidNamespace: namespace, installId }: Agent): boolean {
    const { ECHO_HOME, ECHO_URL } = environment;
    return (
      modSecret(home)?.startsWith(installId) === true &&
      (isThisNamespace(namespace) || isFromThisMac(namespace)) &&
      !isProxied(environment) &&
      (!ECHO_HOME || resolve(expandTilde(ECHO_HOME)) === home) &&
      (!ECHO_URL || ECHO_URL === serverUrlOf(relay.configuration()))
    );
  }

  function takesEvents(agent: Agent): boolean {
    // The guard needs Claude Code to be a hook's parent, which a prefix to the hook's command would change.
    if (!isOwn(agent) || agent.environment.CLAUDE_CODE_SHELL_PREFIX) return false;
    // With no terminal the mod does not poll, so only the hooks can steer.
    if (!agent.isInteractive && relay.maySteer()) return false;
    // The relay retries slowly, while a hook sends as soon as the server is back, and with the agent's own token.
    return !sender.isFailing;
  }

  function report(payload: JsonObject, agent: Agent): void {
    const configuration = relay.configuration();
    const { ECHO_SOURCE_APP } = configuration.environment;
    const environment = {
      ECHO_SOURCE_APP,
      ...agent.environment,
      CLAUDE_CODE_SESSION_ATTENDED: agent.isInteractive ? '1' : '0',
    };
    // The mod sends events one at a time and in order, so there is never an earlier hook to wait for.
    const result = handleHook(payload, { ...configuration, environment, now: Date.now(), attempt, waitFor() {} });
    spool(result, agent, TOOL_EVENTS.includes(String(payload.hook_event_name)) ? GATHER_MS : 0);
    if (result.watch) follow(result.watch, agent).catch(relay.log);
  }

  /** Throws if the spool cannot be written. The mod then runs the hook, which can send without it. */
  function spool({ events, afterSpooling }: HookResult, { pid, environment }: Agent, delayMs = 0): void {
    sender.addOrThrow(withTerminal(events, environment), delayMs);
    if (afterSpooling) attempt(afterSpooling);
    attempt(() => noteProcess(home, events, { pid, isAgent: true, environment }));
  }

  async function follow(watch: Watch, agent: Agent): Promise<void> {
    for (;;) {
      await sleep(WATCH_POLL_MS);
      const result = watch.poll();
      if (result) return spool(result, agent);
    }
  }

  function poll(agent: Agent, signal: AbortSignal, waitMs?: number): Promise<RelayReply['command']> {
    // Another server's agent waits in a mailbox that gets no commands.
    if (!isOwn(agent)) return new ModMailbox().poll(signal, waitMs);
    const mailbox = mailboxes.get(agent.pid) ?? new ModMailbox();
    mailboxes.set(agent.pid, mailbox);
    if (!mailbox.isPolled) relay.refresh();
    noteState(agent);
    return mailbox.poll(signal, waitMs);
  }

  function noteState({ pid, dropsMessages = false }: Agent): void {
    const mailbox = mailboxes.get(pid);
    if (!mailbox || mailbox.dropsMessages === dropsMessages) return;
    mailbox.dropsMessages = dropsMessages;
    relay.refresh();
  }

  return {
    async handle(action, body, signal) {
      // Only the user can open the relay's socket, and only the mod calls these routes.
      const { agent, payload, payloads = payload ? [payload] : [], id, result } = body as RelayCall;
      if (!Number.isInteger(asObject(agent).pid)) throw new Error("The body needs the agent's process id.");
      if (action === 'hello') noteState(agent);
      for (const each of payloads) report(each, agent);
      if (payloads.at(-1)?.hook_event_name === 'SessionEnd') await within(EXIT_FLUSH_MS, sender.flush());
      if (action === 'result' && id !== undefined && result) {
        const status = result.status === 'delivered' ? 'delivered' : 'refused';
        mailboxes.get(agent.pid)?.settle(id, { status, reason: asText(result.reason) });
      }
      const command = action === 'poll' ? await poll(agent, signal, asCount(body.waitMs)) : undefined;
      const reported = payloads.length;
      return { secret: modSecret(home) ?? '', takesEvents: takesEvents(agent), reported, command } satisfies RelayReply;
    },
    follow() {
      for (const pid of mailboxes.keys()) if (!isRunning(pid)) mailboxes.delete(pid);
    },
    abilities: ({ pid }) => mailboxes.get(pid)?.abilities ?? [],
    async deliver({ pid }, command) {
      const mailbox = mailboxes.get(pid);
      if (!mailbox) return { status: 'refused', reason: 'Claude Code has exited.' };
      const result = await mailbox.deliver(command);
      // The server must see this turn start or end before it hands over the next queued prompt.
      await within(TURN_FLUSH_MS, sender.flush());
      return result;
    },
    close: () => mailboxes.clear(),
  };
}
