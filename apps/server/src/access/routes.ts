import { Hono } from 'hono';
import type { AppEnv } from '../http/context.ts';
import { setOwnerCookie } from './cookies.ts';
import { refuseDevices } from './guard.ts';

/** The dashboard trades the token, which the guard has just checked, for a cookie that its scripts cannot read. */
export function loginRoutes(token: string | undefined): Hono<AppEnv> {
  return new Hono<AppEnv>().post('/internal/login', refuseDevices, (c) => {
    if (token) setOwnerCookie(c, token);
    return c.body(null, 204);
  });
}
