import { join } from 'node:path';
import { ROOT } from './echoctl.ts';

export const BASELINES = join(ROOT, 'tests/baselines');

/** A baseline's server always has these settings: a device's cookie depends on the token, and a day on the zone. */
export const SETTINGS = { ECHO_TOKEN: 'baseline', ECHO_PUBLIC_URL: 'https://echo.test', TZ: 'UTC' };

/** The JSON that a route answers to the owner. */
export async function callAsOwner({ url }, path, body) {
  const headers = { Authorization: `Bearer ${SETTINGS.ECHO_TOKEN}` };
  const reply = await fetch(url + path, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
  if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
  return reply.json();
}
