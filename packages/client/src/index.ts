export { transport } from '#transport';
export { createClient, type EchoClient } from './client.ts';
export { EchoError } from './echo-error.ts';
export { DEFAULT_URL, Endpoint, type Query } from './endpoint.ts';
export { pollOutcome } from './poll.ts';
export type { Subscription } from './subscribe.ts';
export type { HttpCall, HttpReply, Transport } from './transport.ts';
export type * from './types.ts';
