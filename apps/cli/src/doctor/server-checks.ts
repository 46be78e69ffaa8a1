import { join } from 'node:path';
import { awakeNow } from '@echo/client';
import type { Check } from '@echo/envelope';
import { asObject, messageOf, plural } from '@echo/envelope';
import { type Configuration, hookEndpoint, type ProbeReport, Spool } from '@echo/hook-kit';
import { isLoopback } from '@echo/server/addresses';
import { readServerSettings } from '@echo/server/settings';
import { savedConfiguration, warningsFor } from '../configuration.ts';
import { VERSION } from '../dist.ts';
import { commandHint, portFlag } from '../output.ts';
import { about, type Remedy } from './verdicts.ts';
import { isNewer } from './version-checks.ts';

const DRAIN_MS = 60_000;
const server = about('Server');
const token = about('Token');

export function checkSettings(config: Configuration): Check[] {
  const { broken, warning } = about('Settings');
  const { home, environment, faults } = config;
  const warnings = warningsFor(config).map(({ text, fix }) => warning('settings', text, { fix }));
  try {
    readServerSettings(environment, home);
    return [...faults.map((fault) => broken('settings', fault, { fix: 'Mend that line.' })), ...warnings];
  } catch (error) {
    const fix = `Mend it in your shell, or in ${join(home, '.env')}.`;
    return [broken('settings', messageOf(error), { fix }), ...warnings];
  }
}

export function checkServer(report: ProbeReport, hooks: Configuration): Check[] {
  const { url } = report;
  if (!('failure' in report)) {
    return [
      server.ok('server', `echo ${report.version} answers at ${url}.`),
      ...checkRelease(report.version),
      token.ok('token', hookEndpoint(hooks).token ? "It takes the hooks' token." : 'Hooks need none.'),
      ...checkSaved(hooks, url),
    ];
  }
  const { code, message } = report.failure;
  const answers = server.ok('server', `echo answers at ${url}.`);
  if (code === 'token_required' || code === 'wrong_token') {
    const text = code === 'wrong_token' ? "It refuses the hooks' token." : 'It needs a token, and hooks have none.';
    const fix = "Save the server's ECHO_INGEST_TOKEN, or else its ECHO_TOKEN:";
    return [answers, token.broken('token', text, { fix, run: 'connect --token <token>' })];
  }
  if (code !== 'not_stored') return [server.broken('server', message, remedyFor(url, code, message))];
  const fix = "Mend that on the server's side. Meanwhile hooks keep their events, if their spool can be written.";
  return [answers, about('Database').broken('database', message, { fix })];
}

function checkRelease(version: string): Check[] {
  if (version === VERSION) return [];
  if (isNewer(version, VERSION))
    return [server.warning('version', `It is newer than this echoctl, ${VERSION}.`, { fix: 'Upgrade echo here.' })];
  const fix = 'Restart the server, and run doctor again. If it runs on another machine, upgrade echo there first.';
  return [server.warning('version', `It is older than this echoctl, ${VERSION}.`, { fix })];
}

function remedyFor(url: string, code: string, message: string): Remedy {
  if (code === 'demo') return { fix: 'Stop the demo, then:', run: `serve${portFlag(url)}` };
  if (code.endsWith('_not_allowed')) return { fix: 'Do that on the server, then:', run: 'connect --token <token>' };
  if (code !== 'unreachable') return { fix: "Name echo's address:", run: 'connect --url <url>' };
  if (/CERT|SIGNATURE|TLS|SSL|EPROTO/.test(message))
    return {
      fix: 'Give it a valid certificate. For an authority of your own, set NODE_EXTRA_CA_CERTS where the agent runs.',
    };
  return isLoopback(new URL(url).hostname)
    ? { fix: 'Open the tunnel, if it runs on another machine. Otherwise start it:', run: `serve${portFlag(url)}` }
    : { fix: 'Start echo on that machine, or name another:', run: 'connect --url <url>' };
}

/** An agent that an editor starts has none of this shell's variables. */
function checkSaved(hooks: Configuration, url: string): Check[] {
  const [here, saved] = [hookEndpoint(hooks), hookEndpoint(savedConfiguration(hooks.home))];
  const flags = [
    ...(here.url('').href === saved.url('').href ? [] : [`--url ${url}`]),
    ...(here.token === saved.token ? [] : ['--token <token>']),
  ];
  if (flags.length === 0) return [];
  const text = "Hooks depend on this shell's variables, which an agent that is started elsewhere lacks.";
  return [about('Settings').warning('settings', text, { fix: 'Save them:', run: `connect ${flags.join(' ')}` })];
}

/** Checks the spool, and sends its events if the server is up. */
export async function checkSpool(hooks: Configuration, canSend: boolean): Promise<Check> {
  const { ok, warning, broken } = about('Spool');
  const spool = new Spool(hooks.home);
  try {
    spool.checkWritable();
  } catch (error) {
    return describeUnwritable(join(hooks.home, 'spool'), error, canSend);
  }
  try {
    const sent = canSend ? await spool.drain(hookEndpoint(hooks), awakeNow() + DRAIN_MS) : 0;
    const waiting = spool.count();
    if (waiting === 0)
      return ok('spool', sent > 0 ? `Sent ${plural(sent, 'event')} that had waited.` : 'No events wait.');
    const fix = canSend ? 'Run this again.' : 'They are sent once the server takes them.';
    return warning('spool', `${plural(waiting, 'event')} ${waiting === 1 ? 'waits' : 'wait'} on disk.`, { fix });
  } catch (error) {
    const fix = `You must be able to read ${join(hooks.home, 'spool')}, and a proxy must let 3 MB through.`;
    return broken('spool', messageOf(error), { fix });
  }
}

function describeUnwritable(folder: string, error: unknown, canSend: boolean): Check {
  const isFull = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(String(asObject(error).code));
  const effect = canSend
    ? 'Hooks send their events straight to the server, and will lose any that it does not take.'
    : 'The server takes no events either, so hooks are losing theirs.';
  const remedy = isFull
    ? `Free some space on the disk of ${folder}.`
    : `${folder} must be a folder that you can write to.`;
  const fix = canSend
    ? remedy
    : `${remedy} Then \`${commandHint('import <agent>')}\` restores what its transcripts hold.`;
  return about('Spool').broken('spool', `It cannot be written (${messageOf(error)}). ${effect}`, { fix });
}
