import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { readText, writeAtomically } from './files.ts';

export type Environment = Record<string, string | undefined>;

export interface Configuration {
  /** `ECHO_HOME`, as an absolute path. */
  home: string;
  environment: Environment;
}

interface Sources {
  environment: Environment;
  /** echo's own checkout, under `npm start`. Never the working directory: that is somebody's project. */
  checkout?: string;
  defaultHome?: string;
}

/** Settings from the environment, then the checkout's `.env`, then the one in `ECHO_HOME`. Empty means unset. */
export function loadConfiguration({ environment, checkout, defaultHome = '~/.echo' }: Sources): Configuration {
  const near = { ...(checkout ? readEnvFile(checkout) : {}), ...withoutEmpty(environment) };
  const home = resolve(expandTilde(near.ECHO_HOME ?? defaultHome));
  const merged = { ...readEnvFile(home), ...near };
  return { home, environment: { ...merged, DB_PATH: merged.DB_PATH && expandTilde(merged.DB_PATH) } };
}

/** Sets variables in `ECHO_HOME/.env`, and keeps its other lines. */
export function saveSettings(home: string, values: Record<string, string>): void {
  const path = join(home, '.env');
  const isReplaced = (line: string): boolean => Object.keys(parseEnv(line)).some((name) => name in values);
  const kept = (readText(path)?.trimEnd().split(/\r?\n/) ?? []).filter((line) => !isReplaced(line));
  const added = Object.entries(values).map(([name, value]) => {
    const quote = ["'", '"', '`'].find((mark) => !value.includes(mark)) ?? '';
    return `${name}=${quote}${value}${quote}`;
  });
  writeAtomically(path, `${[...kept, ...added].join('\n')}\n`);
}

function readEnvFile(folder: string): Environment {
  const text = readText(join(folder, '.env'));
  return text ? withoutEmpty({ ...parseEnv(text) }) : {};
}

function withoutEmpty(environment: Environment): Environment {
  return Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
}

/** No shell expands a path in `.env`. */
function expandTilde(path: string): string {
  return /^~(?:$|[\\/])/.test(path) ? join(homedir(), path.slice(1)) : path;
}
