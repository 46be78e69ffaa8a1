// Whether the real agent has run echo's hooks, plugin or mod: the signs that these leave, against the agent's history.
import { statSync } from 'node:fs';
import type { Check } from '@echo/envelope';
import { type AgentPart, type Configuration, hookFilePath, signedAt } from '@echo/hook-kit';
import { formatDuration } from '@echo/sessions';
import type { Connection } from '../connections.ts';
import { lastUse } from './last-use.ts';
import { about } from './verdicts.ts';

/** A part that stays loaded renews its sign once a minute. */
const RENEWAL_MS = 2 * 60_000;
/** An agent may write to its history well after its last hook, such as a summary while it is idle. */
const STALE_MS = 60 * 60_000;

/** `connections` are one agent's, with settings that are in order. `agentChangedAt` is when it was last upgraded. */
export async function checkLoaded(
  connections: Connection[],
  hooks: Configuration,
  agentChangedAt = 0,
): Promise<Check[]> {
  const [first] = connections;
  if (!first) return [];
  const { agent } = first;
  const { ok, neutral, warning } = about(agent.label);
  const signOf = (part: AgentPart): number => signedAt(hooks.home, agent.kind, part) ?? 0;
  // A sign from before either side changed says nothing about what is installed now.
  const since = Math.max(statSync(hookFilePath(hooks.home, agent.file)).mtimeMs, agentChangedAt);
  const main = agent.entry === 'hook' ? 'hooks' : 'plugin';
  const addOn = connections.map(({ target }) => agent.addOn?.(target, hooks)).find(Boolean);

  function check(part: AgentPart, usedAt: number, fix: string): Check {
    const ranAt = signOf(part);
    if (ranAt >= since && usedAt - ranAt < STALE_MS) return ok('loaded', `It ran echo's ${part} ${ago(ranAt)}.`);
    if (usedAt > since && usedAt - ranAt > RENEWAL_MS) {
      const verb = part === 'hooks' ? 'run' : 'load';
      return warning('loaded', `It was used ${ago(usedAt)}, but did not ${verb} echo's ${part}.`, { fix });
    }
    const change =
      since === agentChangedAt ? `${agent.label} was installed or upgraded` : 'echo was connected or upgraded';
    return neutral('loaded', `It has not been seen to run echo's ${part} since ${change}, ${ago(since)}.`, {
      fix: `Start ${agent.label}, or restart it, and give it a prompt.`,
    });
  }

  const usedAt = await lastConnectedUse(connections, hooks);
  const cause =
    main === 'hooks' ? 'check that it trusts the folder and allows hooks' : 'see its log for a plugin error';
  const mainCheck = check(main, usedAt, `Restart ${agent.label} and give it a prompt. If this stays, ${cause}.`);
  if (!addOn) return [mainCheck];
  const addOnCheck = check(addOn.part, Math.max(usedAt, signOf(main)), addOn.fix);
  if (addOn.replacesHooks && isSeen(addOnCheck) && !isSeen(mainCheck)) return [addOnCheck];
  // If nothing of echo's runs, one line says it all.
  return isSeen(mainCheck) || isSeen(addOnCheck) ? [mainCheck, addOnCheck] : [mainCheck];
}

export function isSeen({ link, status, neutral }: Check): boolean {
  return link === 'loaded' && status === 'ok' && !neutral;
}

/** The agent's last use in which it should have run echo's code, or 0 if its history cannot tell. */
async function lastConnectedUse(connections: Connection[], { home, environment }: Configuration): Promise<number> {
  // With only some projects connected, the history also holds sessions that echo is not meant to see.
  const history = connections.find(({ project, isElsewhere }) => !project && !isElsewhere)?.agent.history;
  const usedAt = history ? await lastUse(history, environment) : 0;
  // Under echo's ACP proxy, hooks and plugins do nothing.
  return usedAt - (signedAt(home, 'acp', 'proxy') ?? 0) > RENEWAL_MS ? usedAt : 0;
}

function ago(time: number): string {
  return `${formatDuration(Math.max(0, Date.now() - time))} ago`;
}
