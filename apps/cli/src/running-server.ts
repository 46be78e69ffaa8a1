import { Endpoint } from '@echo/client';
import { type Configuration, readText } from '@echo/hook-kit';
import { databasePath } from './configuration.ts';

/** The address of the server that has this machine's database, if one is running. */
export async function findRunningServer(config: Configuration): Promise<string | undefined> {
  // A server that was killed leaves its notice behind.
  const url = readText(`${databasePath(config)}.url`);
  return url && (await isEchoAt(url)) ? url : undefined;
}

export async function isEchoAt(url: string): Promise<boolean> {
  try {
    return Boolean(await new Endpoint(url).call('GET', '/health', { timeoutMs: 1000 }));
  } catch {
    return false;
  }
}
