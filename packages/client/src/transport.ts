export interface HttpCall {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

export interface HttpReply {
  status: number;
  text: string;
}

export type Transport = (call: HttpCall) => Promise<HttpReply>;

/** The part of the standard WebSocket that browsers and `ws` share. */
export interface StreamSocket {
  onmessage: ((message: { data: unknown }) => void) | null;
  onclose: (() => void) | null;
  onerror: (() => void) | null;
  close(): void;
}
