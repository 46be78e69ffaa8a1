// Takes prompts, notes and stops from the relay, which offers them only if the user has agreed to steering.
import type { Command, CommandResult, JsonObject } from '@echo/envelope';
import { type Host, sleep } from './engine.ts';
import { MOD_EVENTS } from './protocol.ts';
import type { RelayLink } from './relay-link.ts';
import type { Watcher } from './watcher.ts';

/** How long the relay may hold a poll. Polls are most of what an idle relay does. */
const POLL_MS = 55_000;
const REPLY_MARGIN_MS = 15_000;
const RETRY_MS = 1000;
/** A message that has not entered the conversation by then is waiting in Claude Code's own queue. */
const ENTER_MS = { prompt: 4000, note: 300 };
const TURN_END_MS = 3000;
const RECENT_MESSAGES = 30;

const refused = (reason: string): CommandResult => ({ status: 'refused', reason });

export class Steering {
  readonly #host: Host;
  readonly #link: RelayLink;
  readonly #watcher: Watcher;
  #turn: { id: string; ended: Promise<void>; end(): void } | undefined;
  /** The messages that are in Claude Code's queue. After a stop, each would start a new turn. */
  readonly #queued = new Set<{ text: string; isCancelled: boolean }>();
  readonly #stoppedTasks = new Set<string>();

  constructor(host: Host, link: RelayLink, watcher: Watcher) {
    this.#host = host;
    this.#link = link;
    this.#watcher = watcher;
  }

  /** Polls for as long as the process runs. An open poll would delay the exit of `claude -p`, so that must not call it. */
  async poll(): Promise<void> {
    const reply = await this.#link.call('poll', { waitMs: POLL_MS }, POLL_MS + REPLY_MARGIN_MS);
    if (reply?.command) void this.#obeyAndReport(reply.command);
    this.#host.clock.after(reply ? 0 : RETRY_MS, () => this.poll());
  }

  onTurnStart(id: string): void {
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#turn = { id, ended, end };
  }

  onTurnEnd(id: string): void {
    if (this.#turn?.id !== id) return;
    this.#turn.end();
    this.#turn = undefined;
  }

  /** Whether this is a message from before a stop. Claude Code's queue has no way to take one back. */
  isCancelled({ prompt }: JsonObject): boolean {
    return [...this.#queued].some(({ text, isCancelled }) => isCancelled && text.trim() === String(prompt).trim());
  }

  /** Whether this prompt only tells the agent that a stop has ended its task. That would wake it again. */
  isNewsOfStop({ text, origin }: JsonObject): boolean {
    const namesStoppedTask = [...this.#stoppedTasks].some((id) => String(text).includes(`>${id}<`));
    return Object(origin).kind === 'task-notification' && namesStoppedTask;
  }

  async #obeyAndReport(command: Command): Promise<void> {
    const result = await this.#obey(command).catch((error) => refused(`Claude Code refused it: ${error?.message}`));
    await this.#link.call('result', { id: command.id, result });
  }

  async #obey({ kind, text = '', session_id, turn_id }: Command): Promise<CommandResult> {
    if (session_id !== (await this.#host.session.id())) return refused('Its terminal has moved on to another session.');
    if (kind === 'stop') return this.#stop(turn_id);
    return this.#submit(text, kind === 'note' && this.#turn ? 'note' : 'prompt');
  }

  async #submit(text: string, kind: 'prompt' | 'note'): Promise<CommandResult> {
    if (text.trimStart().startsWith('/'))
      return refused(
        'Claude Code takes no message that starts with "/". Reword it, or type the command in its terminal.',
      );
    const message = { text, isCancelled: false };
    this.#queued.add(message);
    const entering = this.#host.prompt
      .submit({ text, asUser: true, wait: kind === 'prompt' })
      .finally(() => this.#queued.delete(message));
    const entered = await Promise.race([entering, sleep(this.#host, ENTER_MS[kind])]);
    if (!entered) {
      const until = kind === 'note' ? 'after the step under way' : 'when it is free';
      return { status: 'delivered', reason: `Claude Code reads it ${until}.` };
    }
    if (entered.drop === undefined) return { status: 'delivered' };
    if (!entered.drop.includes('nobody has sent input')) return refused(`Claude Code dropped it: ${entered.drop}`);
    this.#link.setDropsMessages(true);
    return refused('Claude Code was stopped in its terminal, and takes no message until you type one there.');
  }

  async #stop(promptId: string | undefined): Promise<CommandResult> {
    const turn = this.#turn;
    const [info, agents] = await Promise.all([this.#host.session.info(), this.#host.agent.list()]);
    const subagents = agents.filter(({ kind, taskStatus }) => kind === 'local_agent' && taskStatus === 'running');
    const isLate = turn !== this.#turn || (promptId !== undefined && promptId !== info.promptId);
    if (isLate || (!turn && subagents.length === 0)) return refused('The turn had already ended.');

    for (const message of this.#queued) message.isCancelled = true;
    const unread =
      this.#queued.size > 0 ? 'It also dropped the messages that Claude Code had not read yet.' : undefined;
    for (const { id } of subagents) this.#stoppedTasks.add(id);
    if (turn) {
      await this.#host.turn.abort({ turnId: turn.id });
      await Promise.race([turn.ended, sleep(this.#host, TURN_END_MS)]);
    }
    const failures = await Promise.all([
      ...(await this.#commandsLeftRunning()).map((id) => this.#stopTask(id)),
      ...subagents.map(({ id }) => this.#stopSubagent(id)),
    ]);
    const failure = failures.find(Boolean);
    return { status: 'delivered', reason: failure ? `The turn ended, but a task may still run: ${failure}` : unread };
  }

  /** An abort only moves a running shell command to the background, and its end would wake the agent. */
  async #commandsLeftRunning(): Promise<string[]> {
    const messages = await this.#host.session.messages({ last: RECENT_MESSAGES });
    return messages
      .flatMap(({ toolUses }) => toolUses.map(({ result }) => Object(result)))
      .filter((result) => result.backgroundedByTurnAbort && !this.#stoppedTasks.has(result.backgroundTaskId))
      .map((result) => result.backgroundTaskId);
  }

  async #stopSubagent(id: string): Promise<string | undefined> {
    const isRunning = (await this.#host.agent.list()).some(
      (agent) => agent.id === id && agent.taskStatus === 'running',
    );
    const failure = isRunning ? await this.#stopTask(id) : undefined;
    if (!failure) await this.#watcher.reportOwn(MOD_EVENTS.subagentStopped, {}, id);
    return failure;
  }

  /** Resolves to the reason if Claude Code did not stop the task. */
  async #stopTask(task_id: string): Promise<string | undefined> {
    this.#stoppedTasks.add(task_id);
    const { deny, isError, text } = await this.#host.tool.call({ tool: 'TaskStop', task_id });
    return deny ?? (isError && text);
  }
}
