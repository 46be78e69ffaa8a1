const NEWLINE = 0x0a;

/** Cuts a stream of bytes into lines, each with its newline. ACP has one message on a line. */
export class LineSplitter {
  #partial: Buffer[] = [];

  /** The lines that this chunk completes. */
  split(chunk: Buffer): Buffer[] {
    const lines: Buffer[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      lines.push(Buffer.concat([...this.#partial.splice(0), chunk.subarray(start, end + 1)]));
      start = end + 1;
    }
    if (start < chunk.length) this.#partial.push(chunk.subarray(start));
    return lines;
  }

  /** What followed the last newline. */
  rest(): Buffer {
    return Buffer.concat(this.#partial.splice(0));
  }
}
