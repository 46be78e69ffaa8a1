import { existsSync } from 'node:fs';
import type { Check } from '@echo/envelope';
import { messageOf, plural } from '@echo/envelope';
import { type Configuration, type HookEntry, hookFilePath, hookFileState } from '@echo/hook-kit';
import { installedAgents } from '../agents.ts';
import type { Connection } from '../connections.ts';
import { VERSION } from '../dist.ts';
import { runProbe } from './run-probe.ts';
import { about, isBroken, type Remedy } from './verdicts.ts';

export function checkUnconnected(connections: Connection[], { environment }: Configuration): Check[] {
  const working = connections.filter(({ project, isElsewhere }) => !isElsewhere && (!project || existsSync(project)));
  const rest = installedAgents(environment)
    .map(({ integration }) => integration)
    .filter((integration) => !working.some((connection) => connection.integration === integration));
  if (working.length > 0)
    return rest.map(({ label, name }) =>
      about(label).warning('hooks', 'It is not connected.', { run: `connect ${name}` }),
    );
  const found = rest.length > 0 ? ` Found ${rest.map(({ label }) => label).join(', ')}.` : '';
  return [
    about('Agents').broken(
      'hooks',
      `None is connected${connections.length > 0 ? ' as this shell would start it' : ' on this machine'}.${found}`,
      { run: 'connect' },
    ),
  ];
}

export async function checkConnection(connection: Connection, hooks: Configuration): Promise<Check[]> {
  const { integration, target, project, isElsewhere } = connection;
  const { ok, warning, broken } = about(integration.label);
  const path = target.settingsPath;
  const inProject = (command: string): string => `${command} ${integration.name}${project ? ' --project' : ''}`;
  if (project && !existsSync(project))
    return [
      warning('hooks', `The project ${project} is gone.`, {
        fix: 'If it was moved, run this there:',
        run: inProject('connect'),
      }),
    ];
  const where = isElsewhere ? `With the variables that make it read ${path}:` : project && `In ${project}:`;
  const reconnect: Remedy = { fix: where, run: inProject('connect') };
  try {
    if (!integration.planDisconnect(target).changed) {
      const fix = `If that is as you want it, \`${inProject('disconnect')}\` forgets them. ${reconnect.fix ?? 'Otherwise:'}`;
      return [broken('hooks', `echo's hooks are gone from ${path}.`, { ...reconnect, fix })];
    }
    // Only the commands that echo would write are ever run: a project's settings may be somebody else's.
    if (integration.planConnect(target).changed)
      return [broken('hooks', `The hooks in ${path} are not those of echo ${VERSION}.`, reconnect)];

    const entries = integration.entries(target);
    const state = hookFileState(target, integration.file);
    const file = hookFilePath(target.home, integration.file);
    const checks = [
      ok('hooks', `${entries.length > 0 ? plural(entries.length, 'hook') : 'A plugin'} in ${path}.`),
      ...(integration.hindrances?.(target, hooks.environment) ?? []).map(({ text, fix, isPartial }) =>
        (isPartial ? warning : broken)('trust', text, { fix }),
      ),
    ];
    const copy =
      state === 'current'
        ? ok('version', `It runs the hook of echo ${VERSION}.`)
        : broken(
            'version',
            `${file} is ${state === 'missing' ? 'missing' : `not that of echo ${VERSION}`}.`,
            reconnect,
          );
    if (isBroken([copy]) || !entries[0]) return [...checks, copy];
    return [...checks, copy, ...(await checkRoundTrip(connection, entries[0], hooks, reconnect))];
  } catch (error) {
    return [broken('hooks', messageOf(error), { fix: `Mend the file: ${integration.label} cannot read it either.` })];
  }
}

/** Where the server itself is at fault, that has been said, and only the command is judged. */
async function checkRoundTrip(
  { integration }: Connection,
  { handler }: HookEntry,
  hooks: Configuration,
  reconnect: Remedy,
): Promise<Check[]> {
  const { ok, warning, broken } = about(integration.label);
  const report = await runProbe(String(handler.command), integration);
  if (!report) return [broken('round_trip', 'Its hook does not run: there is no Node for it that works.', reconnect)];
  if ('failure' in report) return [warning('round_trip', `Its hook runs, but does not get through to ${report.url}.`)];
  const link = hookFilePath(hooks.home, 'node');
  const borrows = "The Node that it was connected with is gone, so it relies on the agent's PATH.";
  return [
    ok('round_trip', 'Its hook ran, and the server stored its test.'),
    ...(process.platform === 'win32' || existsSync(link) ? [] : [warning('round_trip', borrows, reconnect)]),
  ];
}
