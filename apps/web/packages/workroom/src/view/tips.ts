import { oneLine } from '@echo/envelope';
import type { Member } from '../cast/members.ts';
import { STATION_WORDS } from '../floor/floor-plan.ts';
import { agentKind } from '../palette.ts';
import type { Room } from '../room.ts';
import type { ThingKind } from '../things/thing.ts';
import { alertLine, statusLine } from './captions.ts';
import { countProjects } from './project-counts.ts';
import type { Target } from './target.ts';

/** What is shown beside the pointer. `hint` says what a click does. */
export interface Tip {
  title: string;
  lines: string[];
  hint?: string;
}

const MAX_LINE = 90;
const THING_HINTS: Record<ThingKind, string> = {
  tests: 'Click to see the test run',
  change: 'Click to review the changes',
  finished: 'Click to see what it did',
  question: 'Click to read it and reply',
  context: 'Click for details',
  progress: 'Click to see the task list',
  conflict: 'Click to see the conflict',
};

export function tipFor(target: Target, room: Room, now: number): Tip {
  switch (target.kind) {
    case 'member':
      return memberTip(target.member, now);
    case 'card':
      return { ...memberTip(target.member, now), hint: 'Click to go to its card' };
    case 'thing': {
      const { words, sessionId, kind } = target.thing;
      return { ...tipOf(words, [room.characters.get(sessionId)?.member.agent.title]), hint: THING_HINTS[kind] };
    }
    case 'station': {
      const { name, meaning } = STATION_WORDS[target.station];
      return tipOf(name, [`An agent here is ${meaning}.`]);
    }
    case 'project': {
      const { project } = target.rug;
      const parts = Object.entries(countProjects(room).get(project) ?? {})
        .filter(([, count]) => count > 0)
        .map(([state, count]) => `${count} ${state === 'trouble' ? 'in trouble' : state}`);
      return { ...tipOf(project, [parts.join(', ')]), hint: 'Click to zoom in' };
    }
  }
}

function memberTip(member: Member, now: number): Tip {
  const { agent, session, agentId } = member;
  if (agentId !== undefined) return tipOf(agent.title, [`Sub-agent of ${session.title}`, statusLine(member, now)]);
  const { source_app, branch, agent_kind, progress } = session;
  return tipOf(agent.title, [
    [source_app, branch, agentKind(agent_kind).name].filter(Boolean).join(' · '),
    alertLine(member),
    session.attention?.kind === 'question' ? 'asked you' : statusLine(member, now),
    progress && [`${progress.done} of ${progress.total} tasks done`, progress.current].filter(Boolean).join(' · '),
  ]);
}

function tipOf(title: string, lines: (string | undefined)[]): Tip {
  return { title: oneLine(title, MAX_LINE), lines: lines.flatMap((line) => (line ? [oneLine(line, MAX_LINE)] : [])) };
}
