import type { Environment } from './configuration.ts';

/** Set for an agent behind `echoctl acp`. Its hooks then keep silent, or the room would hear everything twice. */
export const PROXIED: Environment = { ECHO_ACP_PROXY: '1' };

export function isProxied(environment: Environment): boolean {
  return environment.ECHO_ACP_PROXY === '1';
}
