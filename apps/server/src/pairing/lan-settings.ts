import { isLoopback } from '../access/addresses.ts';
import { readServerSettings, type ServerSettings } from '../settings.ts';
import { StartError } from '../start-error.ts';

/** The settings for `serve --lan`. `keptToken` is asked only for a token that the user has not set. */
export function readLanSettings(
  environment: Record<string, string | undefined>,
  home: string,
  keptToken: (name: 'owner' | 'ingest') => string,
): ServerSettings {
  const given = (name: string): string | undefined => environment[name]?.trim() || undefined;
  // Not `::`: an IPv6 address is often reachable from the whole internet.
  const host = given('SERVER_HOST') ?? '0.0.0.0';
  if (isLoopback(host) && !given('ECHO_PUBLIC_URL')) {
    throw new StartError(
      `With SERVER_HOST=${host} no phone could reach echo. Leave it unset, or set ECHO_PUBLIC_URL to the address of your tunnel.`,
    );
  }
  const filled = {
    SERVER_HOST: host,
    ECHO_TOKEN: given('ECHO_TOKEN') ?? keptToken('owner'),
    ECHO_INGEST_TOKEN: given('ECHO_INGEST_TOKEN') ?? keptToken('ingest'),
  };
  // Whoever sets ECHO_TOKEN was promised that every call needs it, and their hooks already have a token.
  const lan = { admitsLocalAgents: !given('ECHO_TOKEN') };
  return { ...readServerSettings({ ...environment, ...filled }, home), lan };
}
