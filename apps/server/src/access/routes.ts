import { Hono } from 'hono';
import { setCookie } from 'hono/cookie';
import type { AppEnv } from '../http/context.ts';
import { cookieName, cookieValue } from './tokens.ts';

const YEAR_SECONDS = 365 * 24 * 3600;

/** The dashboard trades the token, which the guard has just checked, for a cookie that its scripts cannot read. */
export function loginRoutes(token: string | undefined): Hono<AppEnv> {
  return new Hono<AppEnv>().post('/login', (c) => {
    if (token) {
      const secure = c.req.header('origin')?.startsWith('https:');
      setCookie(c, cookieName(c), cookieValue(token), {
        httpOnly: true,
        sameSite: 'Strict',
        secure,
        maxAge: YEAR_SECONDS,
      });
    }
    return c.body(null, 204);
  });
}
