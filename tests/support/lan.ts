import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createClient } from '@echo/client';
import { temporaryFolder } from '@echo/envelope/testing';
import { expect, onTestFinished } from 'vitest';

export const keptToken = ({ home }, name) => readFileSync(join(home, '.echo/tokens', name), 'utf8').trim();

/** Resolves once the links are printed. */
export async function serveLan(machine) {
  const server = await machine.serve('--lan');
  await expect.poll(() => server.output.stderr).toContain('For a fresh code');
  const link = (kind) => new RegExp(`http\\S+#${kind}=\\S+`).exec(server.output.stdout)?.[0];
  const token = machine.env.ECHO_TOKEN ?? keptToken(machine, 'owner');
  return { ...server, link, owner: createClient({ url: machine.url, token }) };
}

/** A TLS proxy on loopback that rewrites `Host`, the harder case for the server behind it. Resolves to its port. */
export async function startTlsProxy(port, cert = join(temporaryFolder(), 'cert')) {
  const key = join(temporaryFolder(), 'key');
  const selfSigned = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=echo.test'.split(' ');
  execFileSync('openssl', [...selfSigned, '-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', cert], {
    stdio: 'ignore',
  });
  const forwarded = ({ headers }) => ({ ...headers, host: `localhost:${port}`, 'x-forwarded-for': '127.0.0.1' });

  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (incoming, outgoing) => {
    const target = { host: '127.0.0.1', port, method: incoming.method, path: incoming.url };
    const upstream = request({ ...target, headers: forwarded(incoming) }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(upstream.on('error', () => outgoing.destroy()));
  });
  proxy.on('upgrade', (incoming, socket) => {
    const upstream = connect(port, '127.0.0.1');
    const headers = Object.entries(forwarded(incoming)).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${incoming.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    upstream.on('error', () => socket.destroy()).pipe(socket);
    socket.on('error', () => upstream.destroy()).pipe(upstream);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return proxy.address().port;
}
