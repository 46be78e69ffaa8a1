import { type Asked, callEvent, Reporter, type Sender } from '@echo/hook-kit';
import type { AgentEvent, Emit } from '../events.ts';
import type { Installation } from '../installation.ts';
import type { Approver } from '../safety/approval.ts';
import { translate, translateRequest } from './translate.ts';

const WAIT_NOTICE_MS = 2000;

/** Shows a session in the workroom, and asks there. With no server, its events wait in the spool. */
export class EchoReporter {
  readonly reporter: Reporter;
  readonly #hasTerminal: boolean;
  readonly #emit: Emit;
  #sender: Sender;
  #hasStarted = false;
  #window: number | undefined;
  /** The request that echo handed back, and now shows as waiting in the terminal. */
  #handedBack: Asked | undefined;

  constructor(installation: Installation, session_id: string, hasTerminal: boolean, emit: Emit) {
    this.#emit = emit;
    this.reporter = new Reporter(installation);
    this.#hasTerminal = hasTerminal;
    this.#sender = { agent_kind: 'echo-agent', agent_version: installation.version, source_app: '', session_id };
  }

  onEvent(event: AgentEvent): void {
    if (event.type === 'session.settings') {
      const { workspace, model, mode } = event;
      this.#sender = {
        ...this.#sender,
        ...this.reporter.placeOf(workspace),
        project_root: workspace,
        model,
        permission_mode: mode,
      };
      if (!this.#hasStarted) this.reporter.report(this.#sender, { event_type: 'session.start' });
      this.#hasStarted = true;
      this.#window = event.window;
    }
    if (event.type === 'turn.start') this.#sender = { ...this.#sender, turn_id: event.turnId };
    if (event.type === 'approval.settled' && this.#handedBack) {
      this.reporter.reportAnswered(this.#sender, this.#handedBack);
      this.#handedBack = undefined;
    }
    const call = event.type === 'tool.start' || event.type === 'tool.end' ? callEvent(event.type, event.tool) : {};
    for (const fields of translate(event, this.#window))
      this.reporter.report(this.#sender, { raw_event_type: event.type, ...call, ...fields });
  }

  readonly ask: Approver = async (request, signal) => {
    const asked = translateRequest(request);
    const sayWhy = (): void => this.#emit({ type: 'notice', text: 'Waiting for an answer in echo.' });
    const waiting = this.#hasTerminal ? undefined : setTimeout(sayWhy, WAIT_NOTICE_MS);
    const answer = await this.reporter.ask(this.#sender, asked, this.#hasTerminal ? 'shown' : 'none', signal);
    clearTimeout(waiting);
    if (!answer && !signal.aborted && this.#hasTerminal) this.#handedBack = asked;
    return answer && { isAllowed: answer.permission === true, by: 'in echo', reason: answer.reason };
  };

  /** Reports the session's end, if its start was reported. */
  async close(): Promise<void> {
    if (!this.#hasStarted) return;
    this.reporter.report(this.#sender, { event_type: 'session.end', raw_event_type: 'session.end' });
    await this.reporter.flush();
  }
}
