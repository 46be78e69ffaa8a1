import { createClient, DEFAULT_URL, type EchoClient, Endpoint } from '@echo/client';
import { HOOK_USER_AGENT } from '@echo/envelope';
import { type Configuration, loadConfiguration } from '@echo/hook-kit';

export interface RemoteOptions {
  url?: string;
  token?: string;
  json?: boolean;
}

/** `ECHO_CHECKOUT` is set by the checkout's own scripts, and by nothing else. */
export function configuration(): Configuration {
  const loaded = loadConfiguration({ environment: process.env, checkout: process.env.ECHO_CHECKOUT });
  if (loaded.faults.length > 0) throw new Error(loaded.faults.join('\n'));
  return loaded;
}

/** As a hook sees it, which knows nothing of a checkout's `.env`. */
export function hookConfiguration(home: string): Configuration {
  return loadConfiguration({ environment: process.env, defaultHome: home });
}

export function clientFor(options: RemoteOptions): EchoClient {
  return createClient(serverOf(options));
}

/** For commands that only send events, which the token that `connect` saved for the hooks allows too. */
export function endpointFor(options: RemoteOptions): Endpoint {
  const { url = DEFAULT_URL, token } = serverOf(options);
  const { ECHO_HOOK_TOKEN, ECHO_INGEST_TOKEN } = configuration().environment;
  return new Endpoint(url, token ?? ECHO_HOOK_TOKEN ?? ECHO_INGEST_TOKEN, { 'User-Agent': HOOK_USER_AGENT });
}

/** For the routes that the published client has no method for. */
export function ownerEndpointFor(options: RemoteOptions): Endpoint {
  const { url = DEFAULT_URL, token } = serverOf(options);
  return new Endpoint(url, token);
}

function serverOf({ url, token }: RemoteOptions): RemoteOptions {
  const { environment } = configuration();
  return { url: url ?? environment.ECHO_URL, token: token ?? environment.ECHO_TOKEN };
}
