import type { JsonObject, Usage } from '@echo/envelope';

export interface ToolCall {
  id: string;
  name: string;
  /** JSON, unless the model has made a mistake. */
  arguments: string;
  /** What the provider wants back with the call, such as Gemini's thought signature. */
  extra?: JsonObject;
}

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  calls: ToolCall[];
  reasoning?: string;
  /** What the provider wants back with the message. */
  extra?: JsonObject;
}

export type Message =
  | { role: 'system' | 'user'; text: string }
  | AssistantMessage
  | { role: 'tool'; callId: string; name: string; text: string };

export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonObject;
}

export interface ModelRequest {
  messages: Message[];
  /** Empty to force an answer in text: some servers ignore `tool_choice`. */
  tools: ToolSpec[];
  signal: AbortSignal;
  onDelta(kind: 'text' | 'reasoning', text: string): void;
}

export interface ModelReply {
  message: AssistantMessage;
  usage?: Usage;
  /** It stopped at the limit of its output. */
  isCutOff: boolean;
}

export interface Provider {
  /** One try. It throws `ProviderError`. */
  complete(request: ModelRequest): Promise<ModelReply>;
  listModels(signal: AbortSignal): Promise<string[]>;
}

export interface Connection {
  baseUrl: string;
  model: string;
  contextWindow: number;
  apiKey?: string;
}

export class ProviderError extends Error {
  /** `transient` is worth another try, and `overflow` one with less history. */
  readonly kind: 'transient' | 'overflow' | 'fatal';
  readonly retryAfterMs: number | undefined;

  constructor(message: string, kind: ProviderError['kind'], retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
}

/** Adds a piece of a streamed reply to the message, and passes it on. */
export function addWords(
  message: AssistantMessage,
  piece: { reasoning?: string; text?: string },
  onDelta: ModelRequest['onDelta'],
): void {
  for (const kind of ['reasoning', 'text'] as const) {
    const words = piece[kind];
    if (!words) continue;
    message[kind] = (message[kind] ?? '') + words;
    onDelta(kind, words);
  }
}
