import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

/** `agent` holds only the ingest token: it may post, and follow its own requests. */
export type Role = 'owner' | 'agent';

export interface AppEnv {
  Bindings: HttpBindings;
  /** `device` is set when the owner calls from a paired device. */
  Variables: { role: Role; device?: number };
}

export type AppContext = Context<AppEnv>;

/** Sends JSON that is already text, such as stored events. */
export function sendJsonText(c: AppContext, json: string): Response {
  return c.body(json, 200, { 'Content-Type': 'application/json' });
}
