import { DEFAULT_URL, Endpoint, type Transport } from '@echo/client';
import { HOOK_USER_AGENT } from '@echo/envelope';
import type { Configuration } from './configuration.ts';

/** `connect --token` saves `ECHO_HOOK_TOKEN`: a server that reads the same file must not take it for its own. */
export function hookEndpoint({ environment }: Configuration, via?: Transport): Endpoint {
  const token = environment.ECHO_HOOK_TOKEN ?? environment.ECHO_INGEST_TOKEN ?? environment.ECHO_TOKEN;
  return new Endpoint(environment.ECHO_URL ?? DEFAULT_URL, token, { 'User-Agent': HOOK_USER_AGENT }, via);
}
