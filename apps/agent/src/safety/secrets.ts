import { redactText } from '@echo/envelope';

export const REDACTED: string = '[REDACTED]';
/** Anything shorter is a placeholder for a local server, such as "none", and would be found in ordinary words. */
const SHORTEST_KEY = 8;

/** The provider's key need not have a shape that redaction knows. */
export function withoutKey(text: string, apiKey: string | undefined): string {
  return apiKey && apiKey.length >= SHORTEST_KEY ? text.replaceAll(apiKey, REDACTED) : text;
}

export function withoutSecrets(text: string, apiKey: string | undefined): string {
  return redactText(withoutKey(text, apiKey));
}

/** Without the key under any name, and without echo's tokens, with which a command could approve the next one. */
export function environmentForCommands(environment: NodeJS.ProcessEnv, apiKey: string | undefined): NodeJS.ProcessEnv {
  const isKept = ([name, value = '']: [string, string | undefined]): boolean =>
    !/^ECHO_(?:API_KEY|\w*TOKEN|DATABASE_URL|REDIS_URL|NOTIFY_URL)$/i.test(name) && withoutKey(value, apiKey) === value;
  return Object.fromEntries(Object.entries(environment).filter(isKept));
}

/** With every text in it redacted. */
export function redactedJson(value: unknown, apiKey: string | undefined): string {
  return JSON.stringify(value, (_, each) => (typeof each === 'string' ? withoutSecrets(each, apiKey) : each));
}

/** For showing some lines of a file. One line of a private key, on its own, would not look like a secret. */
export function redactedLines(text: string): string[] {
  let isInKey = false;
  return text.split('\n').map((line) => {
    const goesOn = isInKey && /^\s*(?:[\w+/=]*|[\w-]+: .*)\s*$/.test(line);
    isInKey = goesOn || /-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----\s*$/.test(line);
    return isInKey ? REDACTED : line;
  });
}
