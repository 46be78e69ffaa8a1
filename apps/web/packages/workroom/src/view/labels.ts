import type { Character } from '../cast/character.ts';
import { ROBOT_HEIGHT } from '../cast/robot.ts';
import type { Sign } from '../floor/floor-plan.ts';
import type { Room } from '../room.ts';
import type { Camera, Size } from './camera.ts';
import { bubble, type Caption, nameTag } from './captions.ts';
import { type Box, LabelPlacer, type Wish } from './place-labels.ts';

export interface Label extends Caption, Wish, Box {
  /** The character that it belongs to. */
  member?: string;
  isSelected?: boolean;
}

export interface Attention {
  selected?: string;
  hovered?: string;
}

/** How much room a caption takes on the screen. */
export type Measure = (caption: Caption) => Size;

type Candidate = Omit<Label, keyof Box> & { rank: number };

// Lower ranks get their place first.
const RANK = { needsYou: 0, trouble: 1, selected: 2, project: 3, agent: 4, bubble: 5, station: 6 };
/** Zoomed out further than this, a name tag would cover a dozen agents: only those that matter keep theirs. */
const NAME_TAGS_FROM = 12;
const WHOLE_CAPTIONS_FROM = 20;
/** One label for this many pixels of screen, so that the room is never buried. */
const PIXELS_PER_LABEL = 22_000;

export class Labeller {
  readonly #measure: Measure;
  readonly #placer = new LabelPlacer();

  constructor(measure: Measure) {
    this.#measure = measure;
  }

  labels(room: Room, camera: Camera, attention: Attention, now: number, reserved: Box[]): Label[] {
    const { width, height } = camera.size;
    const inView = ({ anchor }: Candidate): boolean =>
      anchor.x >= 0 && anchor.x <= width && anchor.y >= 0 && anchor.y <= height;
    const characters = [...room.characters.values()].filter(
      (character) => !character.isLeaving && character.presence > 0,
    );
    const candidates = [
      ...characters.flatMap((character) => captionsOf(character, camera, attention, now)),
      ...signsOf(room.plan.signs, camera),
    ].filter(inView);

    const budget = Math.max(8, (width * height) / PIXELS_PER_LABEL);
    const wishes = candidates
      .sort((a, b) => a.rank - b.rank)
      .filter(({ rank }, index) => index < budget || rank === RANK.selected)
      .map((candidate) => ({ ...candidate, ...this.#measure(candidate) }));
    const labelled = new Set(wishes.map(({ member }) => member));
    const faces = characters
      .filter(({ member }) => labelled.has(member.id))
      .map((character) => outlineOf(character, camera, 0.5));
    return this.#placer.place(wishes, camera.size, faces, reserved);
  }
}

/** A character's box on the screen, from the top of its head down to `bottom` above its feet. */
export function outlineOf({ x, z, lift, scale }: Character, camera: Camera, bottom = 0): Box {
  const top = camera.project([x, lift + (ROBOT_HEIGHT - 0.25) * scale, z]);
  const width = 1.1 * scale * camera.pixelsPerUnit;
  return { x: top.x - width / 2, y: top.y, width, height: camera.project([x, bottom * scale, z]).y - top.y };
}

function captionsOf(character: Character, camera: Camera, { selected, hovered }: Attention, now: number): Candidate[] {
  const { member, mood, x, z, lift, scale } = character;
  const isSelected = member.id === selected;
  const isSingledOut = isSelected || member.id === hovered;
  const urgency = mood === 'needs-you' ? RANK.needsYou : mood === 'trouble' ? RANK.trouble : undefined;
  const rank = urgency ?? (isSingledOut ? RANK.selected : RANK.agent);
  if (rank === RANK.agent && camera.pixelsPerUnit < NAME_TAGS_FROM) return [];

  const lampHeight = mood === 'needs-you' ? 0.55 : 0.15;
  const { x: left, y: top } = camera.project([x, lift + (ROBOT_HEIGHT + lampHeight) * scale, z]);
  const common = { anchor: { x: left, y: top - 3 }, member: member.id, isSelected };
  const isRoomy = camera.pixelsPerUnit >= WHOLE_CAPTIONS_FROM;
  const tag: Candidate = {
    ...nameTag(member, now, isRoomy || rank !== RANK.agent),
    ...common,
    id: member.id,
    rank,
    reach: rank === RANK.agent ? 'near' : 'far',
  };
  const words = isRoomy || isSingledOut ? bubble(member, now) : undefined;
  return words
    ? [tag, { ...words, ...common, isSelected: false, id: `bubble ${member.id}`, rank: RANK.bubble, reach: 'over' }]
    : [tag];
}

/** A project with several rugs is named once, unless the view is close enough to lose sight of that one. */
function signsOf(signs: Sign[], camera: Camera): Candidate[] {
  const isClose = camera.pixelsPerUnit >= WHOLE_CAPTIONS_FROM;
  return signs
    .filter((sign, index) => isClose || signs.findIndex(({ text }) => text === sign.text) === index)
    .map(({ id, text, at, kind }) => {
      const { x, y } = camera.project(at);
      const words = kind === 'station' && !isClose ? text.replace(/ · .*/, '') : text.slice(0, 24);
      return {
        id: `sign ${id}`,
        tone: kind,
        title: '',
        text: words,
        anchor: { x, y: at[1] > 0 ? y : y + 10 },
        rank: RANK[kind],
        reach: 'fixed',
      };
    });
}
