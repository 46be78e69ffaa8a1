import type { JsonObject, Usage } from '@echo/envelope';

export interface ToolCall {
  id: string;
  name: string;
  /** JSON, unless the model has made a mistake. */
  arguments: string;
  /** Fields that must be sent back with the call, such as Gemini's thought signature. */
  extra?: JsonObject;
}

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  calls: ToolCall[];
  reasoning?: string;
  /** Signed or encrypted reasoning, which must be sent back until the turn ends. */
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
  /** Called for each piece of the reply, including those of calls. Keep-alive messages do not count. */
  onProgress?(): void;
}

export interface ModelReply {
  message: AssistantMessage;
  usage?: Usage;
  /** Whether the reply stopped at the model's output limit. */
  isCutOff: boolean;
  hasReasoningContent?: boolean;
}

/** Makes one attempt. Throws `ProviderError`. */
export type Provider = (request: ModelRequest) => Promise<ModelReply>;

export interface Connection {
  baseUrl: string;
  model: string;
  contextWindow: number;
  apiKey?: string;
}

export class ProviderError extends Error {
  /** A `transient` error can be retried as it is. An `overflow` can be retried with less history. */
  readonly kind: 'transient' | 'overflow' | 'fatal';
  readonly retryAfterMs: number | undefined;

  constructor(message: string, kind: ProviderError['kind'], retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
}
