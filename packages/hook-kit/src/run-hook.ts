import { basename, dirname } from 'node:path';
import { DEFAULT_TIMEOUT_SECONDS, decodeText, isObject, type JsonObject, tryParseJson } from '@echo/envelope';
import type { HookProgram } from './adapter.ts';
import { loadConfiguration } from './configuration.ts';
import { deliver } from './deliver.ts';
import { logTrouble } from './hook-log.ts';
import { probe } from './probe.ts';
import { isProxied } from './proxied.ts';

const STDIN_MS = 1500;
/** After a request's own timeout, and before the agent's for the hook, whatever the server does. */
const LAST_MOMENT_MS = (DEFAULT_TIMEOUT_SECONDS + 30) * 1000;

/**
 * One hook call, as a whole process. It prints only what the agent expects and always exits 0: other output would
 * reach the model, and other exit codes would block or alarm the agent.
 */
export async function runHook({
  handler,
  defaultHome,
  fallbackReply,
  trustedEnvironment,
}: HookProgram): Promise<never> {
  let home = defaultHome;
  let payload: JsonObject | undefined;
  const finish = async (reply = fallbackReply?.(payload)): Promise<never> => {
    // An error means that the agent has stopped listening, so there is nobody left to tell.
    if (reply)
      await new Promise((resolve) => process.stdout.on('error', resolve).write(JSON.stringify(reply), resolve));
    return process.exit(0);
  };
  const giveUp = (error: unknown): Promise<never> => {
    if (home) logTrouble(home, error);
    return finish();
  };
  process.on('uncaughtException', giveUp);
  if (fallbackReply) setTimeout(giveUp, LAST_MOMENT_MS, 'No outcome came before the deadline.');
  try {
    const environment = trustedEnvironment?.(process.env) ?? process.env;
    const configuration = loadConfiguration({ environment, defaultHome });
    home = configuration.home;
    payload = await readPayload();
    if (payload.echo_probe) return await finish(await probe(configuration));
    return await finish(isProxied(environment) ? undefined : await deliver(handler, payload, configuration));
  } catch (error) {
    return giveUp(error);
  }
}

/** `connect` copies a hook to `ECHO_HOME/hooks`, so its own place tells it the home without the agent's environment. */
export function homeOfHook(hookPath: string): string | undefined {
  const folder = dirname(hookPath);
  return basename(folder) === 'hooks' ? dirname(folder) : undefined;
}

function readPayload(): Promise<JsonObject> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const finish = (): void => {
      clearTimeout(timer);
      const payload = tryParseJson(decodeText(Buffer.concat(chunks)));
      if (isObject(payload)) resolve(payload);
      else reject(new Error('A hook expects one JSON object on its standard input.'));
    };
    const timer = setTimeout(finish, STDIN_MS);
    process.stdin.on('data', (chunk: Buffer) => chunks.push(chunk) && timer.refresh());
    process.stdin.on('end', finish);
  });
}
