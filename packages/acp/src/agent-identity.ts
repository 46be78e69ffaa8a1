import { basename } from 'node:path';
import { asObject } from '@echo/envelope';
import { asId, type Sender } from '@echo/hook-kit';

/** The kinds that echo's own adapters use, so that an agent looks the same however it is connected. */
const KINDS: [name: RegExp, kind: string][] = [
  [/claude/i, 'claude-code'],
  [/codex/i, 'codex'],
  [/gemini/i, 'gemini-cli'],
  [/copilot/i, 'copilot-cli'],
  [/cursor/i, 'cursor'],
  [/opencode/i, 'opencode'],
];

/** From the `agentInfo` of an agent's answer to `initialize`, or else from its program's name. */
export function identify(agentInfo: unknown, program: string): Pick<Sender, 'agent_kind' | 'agent_version'> {
  const info = asObject(agentInfo);
  const name = asId(info.name) ?? asId(basename(program)) ?? 'acp';
  return {
    agent_kind: KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? name,
    agent_version: asId(info.version) ?? 'unknown',
  };
}
