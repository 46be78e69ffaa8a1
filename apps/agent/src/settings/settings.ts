import * as z from 'zod';
import { MODES } from '../safety/modes.ts';
import { SettingsError } from './settings-error.ts';

const modelName = z
  .string()
  .trim()
  .regex(/^\P{C}{1,256}$/u);
/** A number, or the digits of a flag. */
const count = z.coerce
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);

/** Each description ends the sentence "It must be". */
const SETTINGS = z.object({
  provider: z.enum(['openai', 'ollama']).describe('openai or ollama'),
  baseUrl: z.string().transform(readUrl).pipe(z.string()).describe('an http or https address with no password in it'),
  model: modelName.describe("a model's name"),
  /** The models to choose from. If this is absent, the provider is asked for its list. */
  models: z.array(modelName).optional().describe('a list of names'),
  mode: z.enum(MODES).describe(MODES.join(', ')),
  workspace: z.string().min(1).describe('a folder'),
  maxSteps: count.pipe(z.number().min(1)).describe('a whole number from 1'),
  /** Absent unless the user has set it. `contextWindowOf` gives the size to work with. */
  contextWindow: count.pipe(z.number().min(2048)).optional().describe('a whole number from 2048'),
  /** The seconds that the model may stay silent. */
  timeout: count.pipe(z.number().min(1).max(86_400)).optional().describe('a number of seconds from 1 to 86400'),
});

export type Settings = z.infer<typeof SETTINGS>;

export const NAMES: (keyof Settings)[] = SETTINGS.keyof().options;
const KEYS = { baseUrl: 'base_url', mode: 'safety_mode', maxSteps: 'max_steps', contextWindow: 'context' };

/** A setting's name in `config.json`. Its flag has hyphens instead. */
export const keyOf = (name: keyof Settings): string => KEYS[name as keyof typeof KEYS] ?? name;

export const OLLAMA_MODEL: string = 'qwen2.5:3b-instruct';

/** Ollama reserves memory for the whole window. The other size is a guess, which shrinks if a prompt is rejected. */
const CONTEXT_WINDOWS: Record<Settings['provider'], number> = { ollama: 16_384, openai: 128_000 };

export function contextWindowOf({ provider, contextWindow }: Pick<Settings, 'provider' | 'contextWindow'>): number {
  return contextWindow ?? CONTEXT_WINDOWS[provider];
}

/** The context's size, unless it is only a guess. */
export function knownWindowOf(settings: Settings): number | undefined {
  return settings.provider === 'ollama' ? contextWindowOf(settings) : settings.contextWindow;
}

/** Validates the given settings. `nameOf` gives a setting's name in an error message, such as its flag. */
export function readSettings(
  given: { [Name in keyof Settings]?: unknown },
  nameOf: (name: keyof Settings) => string,
): Partial<Settings> {
  const present = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
  const { data, error } = SETTINGS.partial().safeParse(Object.fromEntries(present));
  if (data) return data;
  const name = error.issues[0]?.path[0] as keyof Settings;
  throw new SettingsError(`${nameOf(name)} must be ${SETTINGS.shape[name].description}.`);
}

export function readUrl(value: string): string | undefined {
  if (!/^https?:\/\//i.test(value.trim()) || !URL.canParse(value)) return undefined;
  const { href, username, password } = new URL(value);
  return username || password ? undefined : href.replace(/(?:\/chat\/completions)?\/*$/, '');
}

/** Empty if `OLLAMA_HOST` is no valid address. */
export function defaultUrlOf(provider: Settings['provider']): string {
  return provider === 'ollama'
    ? ollamaUrl(process.env.OLLAMA_HOST?.trim() || 'localhost')
    : 'https://api.openai.com/v1';
}

/** Reads `OLLAMA_HOST` as Ollama's own command does: the scheme and the port are optional. */
function ollamaUrl(host: string): string {
  const url = host.includes('://')
    ? host
    : `http://${host.replace(/^(?:0\.0\.0\.0|(?=:\d))/, 'localhost')}${/:\d+$/.test(host) ? '' : ':11434'}`;
  return readUrl(url) ?? '';
}
