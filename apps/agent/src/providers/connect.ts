import { asObjects } from '@echo/envelope';
import { asText } from '@echo/hook-kit';
import { contextWindowOf, type Settings } from '../settings/settings.ts';
import { getJson } from './http.ts';
import { completeOllama } from './ollama.ts';
import { completeChat } from './openai.ts';
import { type Connection, type ModelReply, type ModelRequest, type Provider, ProviderError } from './provider.ts';
import { completeResponse } from './responses.ts';

const LIST_MS = 5000;

export type ProviderSettings = Pick<Settings, 'provider' | 'baseUrl' | 'model' | 'contextWindow'>;

type Dialect = 'chat' | 'chat-with-reasoning' | 'responses';

/** What each address and model has turned out to need, so that later requests are not refused first. */
const dialects = new Map<string, Dialect>();

export function providerFor(settings: ProviderSettings, apiKey: string | undefined): Provider {
  const complete = settings.provider === 'ollama' ? completeOllama : completeOpenAi;
  return (request) => complete(connectionTo(settings, apiKey), request);
}

export async function listModels(settings: ProviderSettings, apiKey: string | undefined): Promise<string[]> {
  const isOllama = settings.provider === 'ollama';
  const path = isOllama ? '/api/tags' : '/models';
  const { models, data } = await getJson(connectionTo(settings, apiKey), path, AbortSignal.timeout(LIST_MS));
  if (isOllama) return asObjects(models).flatMap(({ name }) => asText(name)?.replace(/:latest$/, '') ?? []);
  return asObjects(data).flatMap(({ id }) => asText(id) ?? []);
}

/** The key may be meant for a hosted provider, so it is sent to Ollama only over HTTPS. */
function connectionTo(settings: ProviderSettings, apiKey: string | undefined): Connection {
  const getsKey = settings.provider === 'openai' || settings.baseUrl.startsWith('https:');
  return { ...settings, contextWindow: contextWindowOf(settings), apiKey: getsKey ? apiKey : undefined };
}

/** Starts with plain Chat Completions, and follows a refusal that asks for more. Addresses and names would not tell. */
function completeOpenAi(connection: Connection, request: ModelRequest): Promise<ModelReply> {
  const key = `${connection.baseUrl} ${connection.model}`;
  async function completeIn(dialect: Dialect): Promise<ModelReply> {
    try {
      const reply = await (dialect === 'responses'
        ? completeResponse(connection, request)
        : completeChat(connection, request, dialect === 'chat-with-reasoning'));
      dialects.set(key, reply.hasReasoningContent ? 'chat-with-reasoning' : dialect);
      return reply;
    } catch (error) {
      const refusal = error instanceof ProviderError && error.kind === 'fatal' ? error.message : '';
      if (dialect !== 'responses' && /v1\/responses|Responses API/.test(refusal)) return completeIn('responses');
      if (dialect === 'chat' && /reasoning_content/.test(refusal)) return completeIn('chat-with-reasoning');
      throw error;
    }
  }
  return completeIn(dialects.get(key) ?? 'chat');
}
