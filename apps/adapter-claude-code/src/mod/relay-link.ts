import type { JsonObject } from '@echo/envelope';
import type { Host } from './engine.ts';
import type { Agent, ModSettings, RelayCall, RelayReply } from './protocol.ts';

/** The first release that the mod was tested in. In an older one it does nothing, and the hooks report. */
const OLDEST_VERSION = '2.1.358';
const CALL_MS = 2000;
/** Claude Code gives all its hooks only 1.5 s when it exits, and the hook may still have to run. */
const EXIT_CALL_MS = 700;
const PROCESS_MS = 10_000;
/** A mod has no way to learn its process id. This prints it, its host's name and its pid namespace. */
const IDENTIFY = 'echo "$PPID $(uname -n) $(readlink /proc/self/ns/pid 2>/dev/null)"';
/** Does what hook-kit's `leaveSign` does, which needs Node. */
const LEAVE_SIGN = 'umask 077; mkdir "$(dirname "$1")"; : > "$1"';
const RENEW_SIGN_MS = 60_000;

type Process = Pick<Agent, 'pid' | 'pidNamespace' | 'environment'>;

/** The mod's two ways to reach echo: the relay's socket, and the hook as a process. No method throws. */
export class RelayLink {
  /** Claude Code says so only after the first hook event. */
  isInteractive = true;
  /** What the relay's last reply said. False after a failed call. */
  takesEvents = false;
  readonly #host: Host;
  readonly #settings: ModSettings;
  readonly #process: Promise<Process | undefined>;
  /** Whether the last call failed only after a long wait. */
  #isHung = false;
  #signedAt = 0;
  #dropsMessages = false;

  constructor(host: Host, settings: ModSettings) {
    this.#host = host;
    this.#settings = settings;
    this.#process = identify(host).catch(() => undefined);
  }

  /** The value of `ECHO_MOD` at which this process's command hooks do nothing. A nested `claude` has another. */
  async guardValue(): Promise<string> {
    return `${(await this.#process)?.pid}${this.#settings.guardSuffix}`;
  }

  /** Brings `takesEvents` up to date. It does not wait for a relay that has hung, so that delays the agent only once. */
  async greet(): Promise<void> {
    const greeting = this.call('hello');
    if (!this.#isHung) await greeting;
  }

  /** Tells the relay at once, and again with every poll, because the relay may restart. */
  setDropsMessages(dropsMessages: boolean): void {
    if (dropsMessages === this.#dropsMessages) return;
    this.#dropsMessages = dropsMessages;
    void this.call('hello');
  }

  /** Resolves to whether the relay has spooled the payloads' events. */
  async report(payloads: JsonObject[]): Promise<boolean> {
    const timeoutMs = payloads.at(-1)?.hook_event_name === 'SessionEnd' ? EXIT_CALL_MS : CALL_MS;
    return this.takesEvents && (await this.call('report', { payloads }, timeoutMs))?.reported === payloads.length;
  }

  /** Resolves to `undefined` if the relay is down, or does not reply in time. */
  async call(
    action: 'hello' | 'report' | 'poll' | 'result',
    fields: Omit<RelayCall, 'agent'> = {},
    timeoutMs = CALL_MS,
  ): Promise<RelayReply | undefined> {
    const process = await this.#process;
    if (!process) return undefined;
    const { socketPath, secret } = this.#settings;
    const state = { isInteractive: this.isInteractive, dropsMessages: this.#dropsMessages };
    const agent: Agent = { ...process, ...state, installId: secret.slice(0, 6) };
    const body = JSON.stringify({ ...fields, agent });
    const start = Date.now();
    const reply: RelayReply | undefined = await this.#host.http
      .fetch(`http://localhost/claude-code/${action}`, { method: 'POST', body, socketPath, timeoutMs })
      .then(({ text }) => JSON.parse(text))
      .catch(() => undefined);
    this.#isHung = !reply && Date.now() - start > timeoutMs / 2;
    const trusted = reply?.secret === secret ? reply : undefined;
    this.takesEvents = trusted?.takesEvents === true;
    return trusted;
  }

  /** Tells `doctor` that the mod runs, at most once a minute. The relay cannot, because it may be down. */
  async renewSign(): Promise<void> {
    if (Date.now() - this.#signedAt < RENEW_SIGN_MS) return;
    this.#signedAt = Date.now();
    if (!(await this.#process)) return;
    const command = ['/bin/sh', '-c', LEAVE_SIGN, 'sh', this.#settings.signPath];
    await this.#host.process.run(command, { timeoutMs: PROCESS_MS }).catch(() => {});
  }

  async runHook(payload: JsonObject): Promise<void> {
    const { AI_AGENT, CLAUDE_PROJECT_DIR } = (await this.#process)?.environment ?? {};
    const init = { stdin: JSON.stringify(payload), env: { AI_AGENT, CLAUDE_PROJECT_DIR }, timeoutMs: PROCESS_MS };
    await this.#host.process.run(['/bin/sh', '-c', this.#settings.hookCommand], init).catch(() => {});
  }
}

async function identify(host: Host): Promise<Process | undefined> {
  const { version } = await host.session.version();
  if (isOlder(version, OLDEST_VERSION)) return undefined;
  const [{ stdout }, variables, root] = await Promise.all([
    host.process.run(['/bin/sh', '-c', IDENTIFY], { timeoutMs: PROCESS_MS }),
    host.readEnvironment(),
    host.session.root(),
  ]);
  const [, pid, pidNamespace] = /^(\d+) (.*)/.exec(stdout) ?? [];
  // Claude Code sets these two for a hook.
  const environment = {
    ...variables,
    CLAUDE_PROJECT_DIR: root,
    AI_AGENT: `claude-code_${version.replaceAll('.', '-')}`,
  };
  return pidNamespace ? { pid: Number(pid), pidNamespace, environment } : undefined;
}

function isOlder(version: string, than: string): boolean {
  const padded = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(8, '0'));
  return padded(version) < padded(than);
}
