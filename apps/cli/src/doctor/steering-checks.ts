// Whether each agent may be steered, and why a live session takes no prompt. The server sends people here for that.
import { hostname } from 'node:os';
import { join } from 'node:path';
import type { EchoClient } from '@echo/client';
import { type Check, messageOf, oneLine, plural } from '@echo/envelope';
import {
  type Configuration,
  hasDamagedConsent,
  isRunning,
  type LocalSession,
  localSessions,
  STEERING_FILE,
  serverUrlOf,
  steeringKeyFor,
} from '@echo/hook-kit';
import type { RelayStatus } from '@echo/relay';
import { isStoppedInTerminal, type Session } from '@echo/sessions';
import type { Agent } from '../agents.ts';
import { isSameServer } from '../configuration.ts';
import type { Connection } from '../connections.ts';
import { commandsOf, steeredServers } from '../steering/change-consent.ts';
import { allSessions } from '../steering/find-sessions.ts';
import { about, type Remedy } from './verdicts.ts';

interface Sources {
  hooks: Configuration;
  connections: Connection[];
  relay: RelayStatus | undefined;
  /** Absent if the server is down. */
  client: EchoClient | undefined;
}

/** A live session, as this home's records and the server know it. One of the two may be missing. */
interface LiveSession {
  id: string;
  kind: string;
  local?: LocalSession;
  served?: Session;
}

export async function checkSteering(sources: Sources): Promise<Check[]> {
  const { hooks, connections, client } = sources;
  const { broken } = about('Steering');
  const path = join(hooks.home, STEERING_FILE);
  try {
    const agents = [...new Set(connections.map(({ agent }) => agent))];
    const sessions = agents.length > 0 ? await liveSessions(hooks.home, client) : [];
    const checks = agents.flatMap((agent) =>
      checkAgent(
        agent,
        sessions.filter(({ kind }) => kind === agent.kind),
        sources,
      ),
    );
    if (!hasDamagedConsent(hooks.home)) return checks;
    const text = `${path} is damaged. What cannot be read in it counts as no consent.`;
    return [
      ...checks,
      broken('steering', text, { fix: 'Delete it, or write it anew:', run: 'connect <agent> --steer' }),
    ];
  } catch (error) {
    return [broken('steering', messageOf(error), { fix: `${path} must be a file that you can read.` })];
  }
}

async function liveSessions(home: string, client: EchoClient | undefined): Promise<LiveSession[]> {
  const records = localSessions(home);
  // The ingest token cannot list sessions.
  const served = await (client && allSessions(client).catch(() => undefined));
  if (!served)
    return records
      .filter(({ pid }) => isRunning(pid))
      .map((local) => ({ id: local.sessionId, kind: local.agentKind, local }));
  return served.flatMap((session) => {
    const local = records.find(({ sessionId }) => sessionId === session.session_id);
    const isHere = local !== undefined || session.host === hostname();
    return session.live && isHere ? { id: session.session_id, kind: session.agent_kind, local, served: session } : [];
  });
}

function checkAgent(agent: Agent, sessions: LiveSession[], sources: Sources): Check[] {
  const { neutral, warning } = about(agent.label);
  const { hooks } = sources;
  const url = serverUrlOf(hooks);
  if (steeringKeyFor(hooks, agent.name)) {
    const limit = agent.cannotBeWoken ? ' They act at a tool call, and only its terminal can start a turn.' : '';
    const state = neutral('steering', `Steering is on: ${url} can send it ${commandsOf(agent)}.${limit}`);
    return [state, ...(agent.cannotBeWoken ? [] : sessions.map((session) => checkSession(agent, session, sources)))];
  }
  const others = steeredServers(hooks.home, agent);
  const effect = sessions.length > 0 ? `, so echo cannot steer its ${plural(sessions.length, 'live session')}` : '';
  const run = `connect ${agent.name} --steer`;
  if (others.length === 0) return [neutral('steering', `Steering is off${effect}.`, { fix: 'To turn it on:', run })];
  const text = `Steering is on for ${others.join(' and ')}, but hooks report to ${url}${effect}.`;
  return [warning('steering', text, { fix: 'To allow this server too:', run })];
}

function checkSession(agent: Agent, session: LiveSession, sources: Sources): Check {
  const { ok, neutral, warning } = about(agent.label);
  const { id, local, served } = session;
  const folder = local?.cwd ?? served?.cwd;
  const name = oneLine(`Session ${id}${folder ? ` in ${folder}` : ''}`, 200);
  if (local?.isInProcess && !served)
    return neutral('steering', `${name} polls the server itself. Only the server can say what it takes.`);
  const obstacle = findObstacle(agent, session, sources);
  if (!obstacle && !served)
    return neutral('steering', `${name} is known to the relay. Only the server can say what it takes.`);
  if (!obstacle) return ok('steering', `${name} can be steered.`);
  return warning('steering', `${name} cannot be steered directly: ${obstacle.text}`, obstacle);
}

function findObstacle(
  agent: Agent,
  { id, local, served }: LiveSession,
  sources: Sources,
): (Remedy & { text: string }) | undefined {
  const { hooks, relay } = sources;
  const restart = `Quit ${agent.label}, and resume the session. docs/reference/steering.md says what else it needs.`;
  if (served?.abilities?.includes('prompt')) return undefined;
  if (served && isStoppedInTerminal(served))
    return { text: 'you stopped it in its terminal.', fix: 'Type the next prompt there.' };
  if (!local)
    return {
      text: `${hooks.home} has no record of its process.`,
      fix: 'Type a prompt in its terminal. If that does not help, it runs under ACP, in a container or with another ECHO_HOME.',
    };
  if (local.isInProcess)
    return {
      text: "echo's plugin in it does not poll. It was loaded before an upgrade, or for another server.",
      fix: restart,
    };
  if (agent.toTakePrompts) return { text: "echo's extension has not loaded in it.", fix: agent.toTakePrompts };
  if (!relay) return { text: 'the relay is not running.', fix: 'See "Relay" below.' };
  if (!isSameServer(relay.url, serverUrlOf(hooks)))
    return { text: `the relay polls ${relay.url}.`, fix: 'See "Relay" below.' };

  const relayed = relay.sessions.find(({ session_id }) => session_id === id);
  if (relayed?.refusal)
    return {
      text: `the server refuses the relay's poll. ${relayed.refusal}`,
      fix: 'The relay tries again every 15 seconds.',
    };
  if (!relayed?.abilities.includes('prompt'))
    return { text: `the relay has no connection to this ${agent.label} process.`, fix: restart };
  return (
    served && { text: "the relay's offer has not reached the server.", fix: `See ${join(hooks.home, 'hooks.log')}.` }
  );
}
