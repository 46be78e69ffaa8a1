import type { Readable, Writable } from 'node:stream';
import { LineSplitter } from '@echo/acp';
import { isObject, type JsonObject, tryParseJson } from '@echo/envelope';

/** Decides on a line. It calls `pass` to send the line on, and does so before anything that takes time. */
export type Gate = (read: () => JsonObject | undefined, pass: () => void) => void;

/** One direction between an editor and an agent. Only whole lines are written, so a message can be put between two. */
export class Wire {
  /** Resolves once the source has ended, and all of it has been handed to the sink. */
  readonly ended: Promise<void>;
  readonly #sink: Writable;
  #isEnded = false;

  constructor(source: Readable, sink: Writable, gate: Gate) {
    this.#sink = sink;
    const lines = new LineSplitter();
    // A reader that has gone is about to exit, which ends the proxy. Until then its writer must not be held up.
    sink.on('error', () => source.resume()).on('drain', () => source.resume());
    source.on('data', (chunk: Buffer) => {
      for (const line of lines.split(chunk)) {
        gate(
          () => messageIn(line),
          () => sink.write(line),
        );
      }
      if (sink.writableNeedDrain) source.pause();
    });
    this.ended = new Promise<void>((resolve) => source.on('end', resolve).on('error', () => resolve())).then(() => {
      this.#isEnded = true;
      return new Promise((resolve) => sink.write(lines.rest(), () => resolve()));
    });
  }

  inject(message: JsonObject): void {
    if (!this.#isEnded) this.#sink.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }
}

function messageIn(line: Buffer): JsonObject | undefined {
  const message = tryParseJson(line.toString());
  return isObject(message) ? message : undefined;
}
