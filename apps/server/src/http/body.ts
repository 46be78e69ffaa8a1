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
  const encoding = c.req.header('content-encoding')?.toLowerCase() || 'identity';
  if (encoding === 'identity') return readBytes(c, limit);
  if (encoding !== 'gzip') {
    throw new ApiError(415, 'unsupported_encoding', 'That Content-Encoding is not supported. Send gzip, or none.');
  }
  return promisify(gunzip)(await readBytes(c, limit), { maxOutputLength: limit }).catch((error: unknown) => {
    if (error instanceof RangeError) throw tooLarge(limit);
    throw new ApiError(400, 'invalid_encoding', 'The body is not whole gzip. Compress it, or drop Content-Encoding.');
  });
}

async function readBytes(c: AppContext, limit: number): Promise<Uint8Array> {
  const declared = c.req.header('content-length');
  if (Number(declared) > limit) throw tooLarge(limit);
  try {
    return declared === undefined ? await readChunks(c.req.raw.body, limit) : new Uint8Array(await c.req.arrayBuffer());
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(400, 'incomplete_body', 'The body was cut off.');
  }
}

async function readChunks(body: ReadableStream<Uint8Array> | null, limit: number): Promise<Uint8Array> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    size += read.value.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(read.value);
  }
  return Buffer.concat(chunks);
}

function tooLarge(limit: number): ApiError {
  return new ApiError(
    413,
    'too_large',
    `A body is at most ${limit / 2 ** 20} MiB. Shorten the long texts, or split the batch.`,
  );
}
