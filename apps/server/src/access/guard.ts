import type { MiddlewareHandler } from 'hono';
import { getCookie } from 'hono/cookie';
import { ApiError } from '../http/api-error.ts';
import type { AppContext, AppEnv, Role } from '../http/context.ts';
import type { ServerSettings } from '../settings.ts';
import { isLoopback, isSameServer, parseUrl } from './addresses.ts';
import { cookieName, cookieValue, isSameSecret, presentedToken } from './tokens.ts';

export type AccessSettings = Pick<ServerSettings, 'token' | 'ingestToken' | 'corsOrigins' | 'publicOrigin'>;

/** Where a call comes from: no web page at all, one of echo's own, one in `CORS_ORIGINS`, or any other. */
type Source = 'program' | 'own' | 'listed' | 'foreign';

const FORWARDING_HEADERS = [
  'forwarded',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
  'cf-connecting-ip',
  'true-client-ip',
  'via',
];
const AGENT_ROUTES =
  /^(?:POST \/events(?:\/batch|\/[^/]+\/cancel)?|POST \/v1\/(?:logs|traces|metrics)|GET \/events\/[^/]+\/response)$/;

/** Lets a call through as its role, or refuses it with the remedy. */
export function guard(settings: AccessSettings): MiddlewareHandler<AppEnv> {
  return (c, next) => {
    const source = sourceOf(c, settings);
    if (source === 'foreign' && (settings.corsOrigins !== '*' || !settings.token)) {
      const remedy = 'Add its origin to CORS_ORIGINS, or leave that as * and use ECHO_TOKEN.';
      throw new ApiError(403, 'origin_not_allowed', `Other web pages may not use echo. ${remedy}`);
    }
    const role = settings.token ? roleByToken(c, source, settings.token, settings.ingestToken) : roleByLocation(c);
    if (role === 'agent' && !AGENT_ROUTES.test(`${c.req.method} ${c.req.path}`)) {
      throw new ApiError(403, 'ingest_only', 'The ingest token cannot read or answer. Use ECHO_TOKEN for this.');
    }
    c.set('role', role);
    return next();
  };
}

function sourceOf(c: AppContext, { corsOrigins, publicOrigin }: AccessSettings): Source {
  const isOwn = (page: URL | undefined): boolean =>
    page !== undefined && (page.origin === publicOrigin || isSameServer(page, hostOf(c)));

  const origin = c.req.header('origin');
  if (origin !== undefined) {
    if (isOwn(parseUrl(origin))) return 'own';
    return corsOrigins !== '*' && corsOrigins.includes(origin) ? 'listed' : 'foreign';
  }
  // Browsers send no Origin on a plain GET, such as another page's <img>. These two headers still give it away.
  const site = c.req.header('sec-fetch-site');
  if (site !== undefined) return site === 'same-origin' || site === 'none' ? 'own' : 'foreign';
  return isOwn(parseUrl(c.req.header('referer'))) ? 'own' : 'program';
}

function hostOf(c: AppContext): string {
  return c.req.header('host') ?? new URL(c.req.url).host;
}

/** A name that merely resolves to loopback may be an attacker's (DNS rebinding), and a proxy may bring anyone. */
function roleByLocation(c: AppContext): Role {
  if (!isLoopback(hostOf(c).replace(/:\d+$/, ''))) {
    throw new ApiError(403, 'host_not_allowed', 'Call echo as localhost, or set ECHO_TOKEN to use another host name.');
  }
  if (FORWARDING_HEADERS.some((name) => c.req.header(name) !== undefined)) {
    throw new ApiError(403, 'proxy_not_allowed', 'This call came through a proxy. Set ECHO_TOKEN to allow that.');
  }
  return 'owner';
}

function roleByToken(c: AppContext, source: Source, token: string, ingestToken: string | undefined): Role {
  const given = presentedToken(c);
  if (isSameSecret(given, token)) return 'owner';
  if (isSameSecret(given, ingestToken)) return 'agent';
  if (given !== undefined) {
    throw new ApiError(401, 'wrong_token', 'That token is wrong. Use the ECHO_TOKEN that the server was started with.');
  }
  if (source === 'own' && isSameSecret(getCookie(c, cookieName(c)), cookieValue(token))) return 'owner';
  const remedy = 'Send its ECHO_TOKEN as "Authorization: Bearer …", or as ?token= on /stream.';
  throw new ApiError(401, 'token_required', `This server needs a token. ${remedy}`);
}
