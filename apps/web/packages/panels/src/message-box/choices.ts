import { isOpen } from '@echo/envelope';
import { type Obstacle, whyNotAble } from '@echo/sessions';
import { isInTurn } from '../sessions/is-in-turn.ts';
import type { SteeredSession } from './channel.ts';

export type MessageKind = 'prompt' | 'note';

export interface Choices {
  isInTurn: boolean;
  /** What Enter sends. It is missing when the session takes no text now, and `obstacle` then says why. */
  kind?: MessageKind;
  obstacle?: Obstacle;
  /** Whether the text can wait as the next prompt, instead of going as a note. */
  canQueue: boolean;
  canStop: boolean;
  /** A second stop would be refused once the first has worked, which would look like a failure. */
  isStopping?: boolean;
}

/** What a person can send to the session now. `barrier` is a reason, outside the session, why nothing can be sent. */
export function choicesFor(session: SteeredSession, barrier?: Obstacle): Choices {
  const { abilities } = session;
  const inTurn = isInTurn(session);
  if (barrier && abilities.length > 0) return { isInTurn: inTurn, obstacle: barrier, canQueue: false, canStop: false };
  const wanted: MessageKind[] = inTurn ? ['note', 'prompt'] : ['prompt'];
  const kind = wanted.find((each) => abilities.includes(each));
  return {
    isInTurn: inTurn,
    kind,
    obstacle: kind ? undefined : whyNotAble(session, inTurn ? 'note' : 'prompt'),
    canQueue: kind === 'note' && abilities.includes('prompt'),
    canStop: inTurn && abilities.includes('stop'),
    isStopping: session.commands?.some((command) => command.kind === 'stop' && isOpen(command)),
  };
}
