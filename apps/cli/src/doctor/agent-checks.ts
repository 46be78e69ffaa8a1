import { existsSync } from 'node:fs';
import type { Check } from '@echo/envelope';
import { messageOf, plural } from '@echo/envelope';
import { type Configuration, type HookEntry, hookFilePath, hookFileState, system } from '@echo/hook-kit';
import { type Agent, installedAgents } from '../agents.ts';
import type { Connection } from '../connections.ts';
import { VERSION } from '../dist.ts';
import { describeReadOnly, isReadOnly } from '../read-only-settings.ts';
import { installedVersion } from './installed-version.ts';
import { checkLoaded } from './loaded-checks.ts';
import { runProbe } from './run-probe.ts';
import { about, isBroken, type Remedy } from './verdicts.ts';
import { checkVersion } from './version-checks.ts';

export function checkUnconnected(connections: Connection[], { environment }: Configuration): Check[] {
  const working = connections.filter(({ project, isElsewhere }) => !isElsewhere && (!project || existsSync(project)));
  const rest = installedAgents(environment).filter(
    (agent) => !working.some((connection) => connection.agent === agent),
  );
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

/** Checks one agent: its version, each of its `connections`, and whether it has run what they install. */
export async function checkAgent(agent: Agent, connections: Connection[], hooks: Configuration): Promise<Check[]> {
  const [installed, settings] = await Promise.all([
    installedVersion(agent.program),
    Promise.all(connections.map((connection) => checkConnection(connection, hooks))),
  ]);
  const inOrder = connections.filter(
    ({ project }, index) => !isBroken(settings[index] ?? []) && (!project || existsSync(project)),
  );
  const loaded = await checkLoaded(inOrder, hooks, installed?.changedAt);
  return [checkVersion(agent, installed), ...settings.flat(), ...loaded];
}

async function checkConnection(connection: Connection, hooks: Configuration): Promise<Check[]> {
  const { agent, target, project, isElsewhere } = connection;
  const { neutral, warning, broken } = about(agent.label);
  const path = target.settingsPath;
  const inProject = (command: string): string => `${command} ${agent.name}${project ? ' --project' : ''}`;
  if (project && !existsSync(project))
    return [
      warning('hooks', `The project ${project} is gone.`, {
        fix: 'If it was moved, run this there:',
        run: inProject('connect'),
      }),
    ];
  const where = isElsewhere ? `With the variables that make it read ${path}:` : project && `In ${project}:`;
  const reconnect: Remedy = { fix: where, run: inProject('connect') };
  const outdated = (file: string): string => `${file} is from another release than ${VERSION}, or was edited.`;
  const refresh: Remedy = {
    ...reconnect,
    fix: `After an upgrade, restarting the server on this machine updates it. ${where || 'Otherwise:'}`,
  };
  try {
    if (!agent.planDisconnect(target).changed) {
      if (isReadOnly(path)) {
        const fix = `Add them where that file is made. ${where ?? 'This prints them:'}`;
        return [broken('hooks', `${describeReadOnly(path)}, so echo's hooks are not there.`, { ...reconnect, fix })];
      }
      const fix = `If that is as you want it, \`${inProject('disconnect')}\` forgets them. ${reconnect.fix ?? 'Otherwise:'}`;
      return [broken('hooks', `echo's hooks are gone from ${path}.`, { ...reconnect, fix })];
    }
    // Only the commands that echo would write are ever run: a project's settings may be somebody else's.
    const { changed, worksAlready } = agent.planConnect(target);
    if (changed && !worksAlready && agent.entry === 'plugin') return [broken('hooks', outdated(path), refresh)];
    if (changed && !worksAlready)
      return [broken('hooks', `The hooks in ${path} are from another release of echo, or were edited.`, reconnect)];

    const entries = agent.entries(target);
    const state = hookFileState(target, agent.file);
    const file = hookFilePath(target.home, agent.file);
    const checks = [
      neutral('hooks', `${entries.length > 0 ? plural(entries.length, 'hook') : 'A plugin'} in ${path}.`),
      ...(agent.setupProblems?.(target, hooks.environment) ?? []).map(({ text, fix, isPartial }) =>
        (isPartial ? warning : broken)('trust', text, { fix }),
      ),
    ];
    if (state === 'missing') return [...checks, broken('version', `${file} is missing.`, reconnect)];
    if (state === 'outdated') return [...checks, broken('version', outdated(file), refresh)];
    const copy = neutral('version', `The ${agent.entry} is up to date with echo ${VERSION}.`);
    if (!entries[0]) return [...checks, copy];
    return [...checks, copy, ...(await checkRoundTrip(connection, entries[0], hooks, reconnect))];
  } catch (error) {
    return [broken('hooks', messageOf(error), { fix: `Mend the file: ${agent.label} cannot read it either.` })];
  }
}

/** Runs the hook's command. A server failure is only a warning here, because the server check already reports it. */
async function checkRoundTrip(
  { agent }: Connection,
  { handler }: HookEntry,
  hooks: Configuration,
  reconnect: Remedy,
): Promise<Check[]> {
  const { ok, warning, broken } = about(agent.label);
  const report = await runProbe(handler, agent);
  if (!report) return [broken('round_trip', 'Its hook does not run: there is no Node for it that works.', reconnect)];
  if ('failure' in report) return [warning('round_trip', `Its hook runs, but does not get through to ${report.url}.`)];
  const link = hookFilePath(hooks.home, 'node');
  const nodeIsGone = "The Node that it was connected with is gone, so it relies on the agent's PATH.";
  return [
    ok('round_trip', 'Its hook ran when doctor called it, and the server stored its test.'),
    ...(!system().hasSymlinks || existsSync(link) ? [] : [warning('round_trip', nodeIsGone, reconnect)]),
  ];
}
