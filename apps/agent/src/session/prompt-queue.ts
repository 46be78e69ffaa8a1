import { type Command, oneLine } from '@echo/envelope';

/** A message for a session. It is `queued` until its turn starts. */
export type Prompt = Pick<Command, 'id' | 'kind' | 'status' | 'created_at'> & { excerpt: string };

/** One session's messages from the console and from echo. Those sent during a turn wait for its end. */
export class PromptQueue {
  /** A prompt's id is its index. */
  readonly all: Prompt[] = [];
  /** Messages for the running turn, which takes them out between its steps. */
  readonly notes: string[] = [];
  readonly #waiting = new Map<number, { text: string; onTaken?(): void }>();

  get queued(): Prompt[] {
    return this.all.filter(({ status }) => status === 'queued');
  }

  add(text: string, onTaken?: () => void): Prompt {
    const excerpt = oneLine(text, 160);
    const prompt: Prompt = { id: this.all.length, kind: 'prompt', status: 'queued', excerpt, created_at: Date.now() };
    this.all.push(prompt);
    this.#waiting.set(prompt.id, { text, onTaken });
    return prompt;
  }

  /** The next turn's text, which the caller must send at once. Notes that the last turn left unread come first. */
  take(): string | undefined {
    if (this.notes.length > 0) return this.notes.splice(0).join('\n\n');
    const [[id, next] = []] = this.#waiting;
    if (id !== undefined) this.settle(id, 'delivered');
    next?.onTaken?.();
    return next?.text;
  }

  /** Returns false if the prompt is not waiting. */
  settle(id: number, status: 'delivered' | 'cancelled'): boolean {
    const prompt = this.all[id];
    if (prompt?.status === 'queued') prompt.status = status;
    return this.#waiting.delete(id);
  }
}
