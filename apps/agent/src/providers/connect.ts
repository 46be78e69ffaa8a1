import type { Settings } from '../settings/settings.ts';
import { ollamaProvider } from './ollama.ts';
import { openAiProvider } from './openai.ts';
import type { Provider } from './provider.ts';

export type ProviderSettings = Pick<Settings, 'provider' | 'baseUrl' | 'model' | 'contextWindow'>;

export function providerFor(settings: ProviderSettings, apiKey: string | undefined): Provider {
  if (settings.provider === 'openai') return openAiProvider({ ...settings, apiKey });
  // A key that is set for some hosted provider is none of a local Ollama's business.
  return ollamaProvider({ ...settings, apiKey: settings.baseUrl.startsWith('https:') ? apiKey : undefined });
}
