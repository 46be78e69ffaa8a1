import { join } from 'node:path';
import { asObject, messageOf } from '@echo/envelope';
import { asText, readJsonObject, writeAtomically } from '@echo/hook-kit';
import { listModels, type ProviderSettings, providerFor } from '../providers/connect.ts';
import type { Settings } from './settings.ts';

/** Long enough for Ollama to load a model. */
const REPLY_SECONDS = 120;
const CATALOGUE_FRESH_MS = 24 * 60 * 60 * 1000;
const PING = { name: 'ping', description: 'Check the connection.', parameters: { type: 'object', properties: {} } };

/** The models at an address, and what went wrong in asking it. */
export interface Findings {
  models: string[];
  failure?: string;
}

export async function findModels(settings: ProviderSettings, apiKey: string | undefined): Promise<Findings> {
  try {
    return { models: (await listModels(settings, apiKey)).sort() };
  } catch (error) {
    return { models: [], failure: messageOf(error) };
  }
}

/** Asks for one short reply with a tool on offer, because listing models proves neither the key nor tool support. */
export async function testConnection(settings: Settings, apiKey: string | undefined): Promise<Findings> {
  const { models, failure } = await findModels(settings, apiKey);
  const messages = [{ role: 'user' as const, text: 'Say "ready".' }];
  const signal = AbortSignal.timeout((settings.timeout ?? REPLY_SECONDS) * 1000);
  try {
    await providerFor(settings, apiKey)({ messages, tools: [PING], signal, onDelta() {} });
    return { models };
  } catch (error) {
    const isUnlisted = !failure && !models.includes(settings.model.replace(/:latest$/, ''));
    const cause = signal.aborted ? 'The model did not reply in time.' : messageOf(error);
    return { models, failure: isUnlisted ? `This address lists no model called ${settings.model}. ${cause}` : cause };
  }
}

/** The models to choose from, with the one in use always among them. After a failure they are the cached ones. */
export async function catalogueOf(
  settings: Settings,
  { home, apiKey }: { home: string; apiKey?: string },
  isRefresh = false,
): Promise<Findings> {
  const withCurrent = (models: string[]): string[] => [...new Set([...models, settings.model])].filter(Boolean).sort();
  if (settings.models) return { models: withCurrent(settings.models) };
  const path = join(home, 'models.json');
  let cached: string[] = [];
  try {
    const cache = readJsonObject(path);
    const { models, at } = asObject(cache[settings.baseUrl]);
    cached = [models].flat().flatMap((name) => asText(name) ?? []);
    if (!isRefresh && Date.now() - Number(at) < CATALOGUE_FRESH_MS) return { models: withCurrent(cached) };
    cached = await listModels(settings, apiKey);
    writeAtomically(path, JSON.stringify({ ...cache, [settings.baseUrl]: { models: cached, at: Date.now() } }));
    return { models: withCurrent(cached) };
  } catch (error) {
    return { models: withCurrent(cached), failure: messageOf(error) };
  }
}
