import { isUtf8 } from 'node:buffer';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { decodeText, detectEncoding, MAX_BODY_BYTES } from '@echo/envelope';
import { ApiError } from './api-error.ts';
import type { AppContext } from './context.ts';

/** The body as text, whatever `Content-Type` says, so that `curl -d` and PowerShell work as they are. */
export async function readText(c: AppContext, limit = MAX_BODY_BYTES): Promise<string> {
  const bytes = await readBody(c, limit);
  if (detectEncoding(bytes) === 'utf-8' && !isUtf8(bytes)) {
    throw new ApiError(400, 'invalid_encoding', 'The body is not UTF-8 or UTF-16. Save or send it as UTF-8.');
  }
  return decodeText(bytes);
}

export function parseJson(text: string, what = 'The body'): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message may quote the body, which may hold a secret.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const fault = text.trim() ? `is not valid JSON${position ? ` (at character ${position})` : ''}` : 'is empty';
    throw new ApiError(400, 'invalid_json', `${what} ${fault}. Send JSON.`);
  }
}

export async function readJson(c: AppContext): Promise<unknown> {
  return parseJson(await readText(c));
}

/** The limit holds after inflating too: a few kilobytes of gzip can stand for gigabytes. */
export async function readBody(c: AppContext, limit = MAX_BODY_BYTES): Promise<Uint8Array> {
  const encoding = c.env.incoming.headers['content-encoding']?.toLowerCase() || 'identity';
  if (encoding === 'identity') return readBytes(c, limit);
  if (encoding !== 'gzip') {
    throw new ApiError(415, 'unsupported_encoding', 'That Content-Encoding is not supported. Send gzip, or none.');
  }
  return promisify(gunzip)(await readBytes(c, limit), { maxOutputLength: limit }).catch((error: unknown) => {
    if (error instanceof RangeError) throw tooLarge(limit);
    throw new ApiError(400, 'invalid_encoding', 'The body is not whole gzip. Compress it, or drop Content-Encoding.');
  });
}

/** From Node's own request: a web stream around it would cost more than the rest of an event's way in. */
function readBytes(c: AppContext, limit: number): Promise<Uint8Array> {
  const { incoming } = c.env;
  return new Promise((resolve, reject) => {
    if (Number(incoming.headers['content-length']) > limit) return reject(tooLarge(limit));
    const chunks: Buffer[] = [];
    let size = 0;
    const take = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else {
        incoming.off('data', take);
        chunks.length = 0;
        reject(tooLarge(limit));
      }
    };
    const onClose = (): void => {
      if (!incoming.readableEnded) reject(new ApiError(400, 'incomplete_body', 'The body was cut off.'));
    };
    incoming.on('data', take).on('close', onClose);
    incoming.on('end', () => resolve(chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks)));
    if (incoming.destroyed) onClose();
  });
}

function tooLarge(limit: number): ApiError {
  return new ApiError(
    413,
    'too_large',
    `A body is at most ${limit / 2 ** 20} MiB. Shorten the long texts, or split the batch.`,
  );
}
