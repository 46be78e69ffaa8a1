// The relay's socket. Its folder is the user's alone, and holding the socket is what makes a relay the only one.
import { once } from 'node:events';
import { chmodSync, lstatSync, mkdirSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { dirname } from 'node:path';
import { asObject, isObject, type JsonObject, messageOf, tryParseJson } from '@echo/envelope';
import { isOwnFolder, system } from '@echo/hook-kit';

/** Resolves to `undefined` for a path that it does not know. `signal` aborts if the caller hangs up. */
export type Handler = (path: string, body: JsonObject, signal: AbortSignal) => Promise<object | undefined>;

export interface Listener {
  /** False once the socket has been deleted, or replaced by another relay's. */
  isReachable(): boolean;
  close(): void;
}

/** Resolves to `undefined` if another relay has the socket. `rawRoutes` read their own bodies. */
export async function listen(
  path: string,
  handler: Handler,
  rawRoutes: Map<string, RequestListener> = new Map(),
): Promise<Listener | undefined> {
  const isPipe = !system().hasUnixSockets;
  if (!isPipe) makePrivateFolder(dirname(path));
  if (await isAnswered(path)) return undefined;
  // A killed relay leaves its socket's file behind.
  if (!isPipe) rmSync(path, { force: true });
  const server = createServer((request, response) => {
    const raw = rawRoutes.get(request.url ?? '');
    return raw ? raw(request, response) : respond(request, response, handler);
  });
  try {
    await once(server.listen(path), 'listening');
  } catch (error) {
    // Another relay started at the same moment.
    if (asObject(error).code === 'EADDRINUSE') return undefined;
    throw error;
  }
  const inode = (): number | undefined => (isPipe ? 0 : lstatSync(path, { throwIfNoEntry: false })?.ino);
  const ownInode = inode();
  const isReachable = (): boolean => inode() === ownInode;
  return {
    isReachable,
    close() {
      // Closing deletes the file at the path, even if that is another relay's by now.
      if (isReachable()) server.close();
      server.unref().closeAllConnections();
    },
  };
}

function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!isOwnFolder(folder))
    throw new Error(`${folder} is not a folder of yours, so the relay cannot keep its socket there. Remove it.`);
  chmodSync(folder, 0o700);
}

async function isAnswered(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

async function respond(request: IncomingMessage, response: ServerResponse, handler: Handler): Promise<void> {
  const hangUp = new AbortController();
  response.on('close', () => response.writableEnded || hangUp.abort());
  const send = (status: number, reply: object): void => {
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply));
  };
  try {
    const body = tryParseJson(Buffer.concat(await request.toArray()).toString());
    if (!isObject(body)) return send(400, { error: 'The body must be a JSON object.' });
    const reply = await handler(request.url ?? '', body, hangUp.signal);
    send(reply ? 200 : 404, reply ?? { error: 'The relay has no such route.' });
  } catch (error) {
    send(500, { error: messageOf(error) });
  }
}
