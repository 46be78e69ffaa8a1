import { createClient, type EchoClient } from '@echo/client';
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

export function clientFor({ url, token }: RemoteOptions): EchoClient {
  const { environment } = configuration();
  return createClient({ url: url ?? environment.ECHO_URL, token: token ?? environment.ECHO_TOKEN });
}
