import type { CommandKind } from '@echo/envelope';
import { knownAgent } from '@echo/envelope/agents';
import type { Session } from './types.ts';

type Steered = Pick<Session, 'agent_kind' | 'abilities' | 'at_next_tool' | 'live' | 'terminal'>;

export interface Obstacle {
  text: string;
  /** A command that removes the obstacle, to be run on the agent's machine. */
  command?: string;
}

const STOPPED_IN_TERMINAL =
  "You stopped Claude Code in its terminal, so it takes the next message only there. After echo's Stop, you can reply here.";

/** Only in that state does Claude Code's mod offer a stop and no note. */
export function isStoppedInTerminal({ agent_kind, abilities = [], at_next_tool = [] }: Steered): boolean {
  const direct = abilities.filter((kind) => !at_next_tool.includes(kind));
  return agent_kind === 'claude-code' && direct.includes('stop') && !direct.includes('note');
}

export function describeObstacle({ text, command }: Obstacle): string {
  return command ? `${text} ${command}` : text;
}

/** Why the session does not take this kind of command now, or `undefined` if it does. */
export function whyNotAble(session: Steered, kind: CommandKind): Obstacle | undefined {
  const { abilities = [], at_next_tool, live, terminal } = session;
  if (abilities.includes(kind)) return undefined;
  const { label = 'This agent', adapter } = knownAgent(session.agent_kind) ?? {};
  if (!live) return { text: 'This session has ended.' };
  if (kind === 'focus' && !terminal) return { text: 'echo knows no tmux pane for this session.' };
  if (kind === 'prompt' && adapter?.cannotBeWoken)
    return { text: `${label} cannot be woken from echo. Type the next prompt in its terminal.` };
  if (abilities.length === 0) return howToTurnOn(session.agent_kind);
  if (isStoppedInTerminal(session) && kind !== 'focus') return { text: STOPPED_IN_TERMINAL };
  if (kind === 'prompt' && adapter?.toTakePrompts)
    return { text: `This ${label} session takes no prompt from echo. ${adapter.toTakePrompts}` };
  if (adapter && (at_next_tool || abilities.every((ability) => ability === 'focus'))) {
    const text = `echo cannot reach this ${label} session directly, so it takes no ${kind} now. This command says why:`;
    return { text, command: 'echoctl doctor' };
  }
  return { text: `This session takes no ${kind}. It takes: ${abilities.join(', ')}.` };
}

function howToTurnOn(agentKind: string): Obstacle {
  const adapter = knownAgent(agentKind)?.adapter;
  const off = 'Steering is off for this session.';
  if (adapter) {
    const text = `${off} Run this on its machine, and then start or resume the session:`;
    return { text, command: `echoctl connect ${adapter.name} --steer` };
  }
  if (agentKind === 'echo-agent')
    return { text: `${off} Start the agent with:`, command: 'echoctl agent chat --steer' };
  return { text: 'This agent does not poll for commands. See "Receiving commands" in docs/adapter-guide.md.' };
}
