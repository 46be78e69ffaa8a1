import { AUTH_PREFIX } from '../agents.ts';

/** Anything shorter is no key, and would be found in ordinary words. */
const SHORTEST_KEY = 8;

const keys = Object.entries(process.env).flatMap(([name, key = '']) =>
  name.startsWith(AUTH_PREFIX) && key.length >= SHORTEST_KEY ? JSON.stringify(key).slice(1, -1) : [],
);

/** For all that the bridge sends or saves: an agent that prints its environment prints its key. */
export function withoutKeys<T>(value: T): T {
  const text = JSON.stringify(value);
  const clean = keys.reduce((result, key) => result.replaceAll(key, '[REDACTED]'), text);
  return clean === text ? value : JSON.parse(clean);
}
