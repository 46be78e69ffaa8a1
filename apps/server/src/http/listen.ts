import { once } from 'node:events';
import { createServer, IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { ServerSettings } from '../settings.ts';
import { StartError } from '../start-error.ts';

export interface Listener {
  port: number;
  /** Takes no further connections. Resolves once the open ones have ended, which they are made to after a moment. */
  close(): Promise<void>;
}

type Address = Pick<ServerSettings, 'host' | 'port' | 'lan'>;

const LOOPBACK = ['127.0.0.1', '::1'];
const CLOSE_GRACE_MS = 1000;
/** Text pasted into a search is three times as long in a URL, and Node's own limit is 16 KiB. */
const MAX_HEAD_BYTES = 128 * 1024;
const NO_IPV6 = ['EADDRNOTAVAIL', 'EAFNOSUPPORT'];

/** Java's client offers `Upgrade: h2c` on every call, and Node would hand such a call to the WebSocket code. */
class WebSocketOnlyUpgrades extends IncomingMessage {
  declare asksForUpgrade: boolean;

  set upgrade(asked: boolean) {
    this.asksForUpgrade = asked;
  }

  get upgrade(): boolean {
    return this.asksForUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }
}

/** With no host, listens on both loopback addresses, because `localhost` may resolve to either. */
export async function listen(
  address: Address,
  handle: RequestListener,
  prepare: (server: Server) => void,
): Promise<Listener> {
  const hosts = hostsFor(address);
  const servers: Server[] = [];
  const sockets = new Set<Socket>();
  let { port } = address;

  async function close(): Promise<void> {
    const sweep = setInterval(() => {
      for (const server of servers) server.closeIdleConnections();
    }, 20);
    const grace = setTimeout(() => {
      for (const socket of sockets) socket.destroy();
    }, CLOSE_GRACE_MS);
    await Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve))));
    clearInterval(sweep);
    clearTimeout(grace);
  }

  for (const host of hosts) {
    const server = createServer({ IncomingMessage: WebSocketOnlyUpgrades, maxHeaderSize: MAX_HEAD_BYTES }, handle);
    server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
    prepare(server);
    const failure: NodeJS.ErrnoException | undefined = await once(server.listen(port, host), 'listening').then(
      () => undefined,
      (error) => error,
    );
    if (failure && servers.length > 0 && NO_IPV6.includes(failure.code ?? '')) continue;
    if (failure) {
      await close();
      throw new StartError(explain(failure, host, port));
    }
    servers.push(server);
    // A TCP server's address is never a pipe's name.
    port = (server.address() as AddressInfo).port;
  }
  return { port, close };
}

/** Under `--lan`, hooks still call `localhost`, whichever address the phones are given. */
function hostsFor({ host, lan }: Address): string[] {
  if (!host || host === 'localhost') return LOOPBACK;
  if (!lan || host === '::') return [host];
  return host === '0.0.0.0' ? [host, '::1'] : [...new Set([host, ...LOOPBACK])];
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  if (error.code === 'EADDRINUSE') {
    return `Port ${port} is already in use, perhaps by echo's demo or an echo with another database: see http://localhost:${port}. Stop that program, or set SERVER_PORT.`;
  }
  return `Cannot listen on ${host} port ${port} (${error.code}). Check SERVER_HOST and SERVER_PORT.`;
}
