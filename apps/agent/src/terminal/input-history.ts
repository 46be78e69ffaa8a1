import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { asText, attemptIn, parseRecords, readText } from '@echo/hook-kit';
import type { Installation } from '../installation.ts';
import { keysOf, withoutSecrets } from '../safety/secrets.ts';

const MAX_LINES = 100;

/** The inputs that the arrow keys recall, kept in `history.jsonl`. A failure to read or write it is only logged. */
export class InputHistory {
  /** Oldest first. */
  readonly lines: string[];
  readonly #installation: Installation;
  readonly #path: string;

  constructor(installation: Installation) {
    this.#installation = installation;
    this.#path = join(installation.home, 'history.jsonl');
    const saved = attemptIn(installation.home)(() => readText(this.#path)) ?? '';
    this.lines = parseRecords(saved.trimEnd().split('\n').slice(-MAX_LINES)).flatMap(({ text }) => asText(text) ?? []);
  }

  /** As in a shell, a line that begins with a space is not saved. */
  add(typed: string, workspace: string): void {
    const text = withoutSecrets(typed.trim(), keysOf(this.#installation));
    if (!text || typed.startsWith(' ') || text === this.lines.at(-1) || /^\/(?:exit|quit)$/.test(text)) return;
    this.lines.push(text);
    attemptIn(this.#installation.home)(() => {
      mkdirSync(this.#installation.home, { recursive: true, mode: 0o700 });
      appendFileSync(this.#path, `${JSON.stringify({ text, timestamp: Date.now(), workspace })}\n`, { mode: 0o600 });
    });
  }
}
