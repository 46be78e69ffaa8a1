import type { ScreenPoint, Size } from './camera.ts';

export interface Box extends ScreenPoint, Size {}

export interface Wish extends Size {
  id: string;
  /** The label wants to sit just above this point. */
  anchor: ScreenPoint;
  /** How hard it looks for room before it yields: a name for a list of places to try. */
  reach: keyof typeof OFFSETS;
}

const GAP = 3;
/** Offsets to try, in label widths sideways and label heights upwards. */
const NEAR = [
  [0, 0],
  [0.42, 0],
  [-0.42, 0],
  [0.68, -1],
  [-0.68, -1],
  [0, 1],
  [0.42, 1],
  [-0.42, 1],
] as const;
const FAR = [
  ...NEAR,
  [0.9, 0],
  [-0.9, 0],
  [0, 2],
  [0.42, 2],
  [-0.42, 2],
  [0, 3],
  [0.8, -2.5],
  [-0.8, -2.5],
  [0, 4],
  [0, 5],
] as const;
const OVER = [
  [0, 1.56],
  [0.35, 1.56],
  [-0.35, 1.56],
  [0, 2.6],
  [0.62, -1],
  [-0.62, -1],
] as const;
/** The front edge of a rug runs down to the right. */
const ALONG = [
  [0, 0],
  [0.7, -1],
  [-0.7, 1],
] as const;
const OFFSETS = { fixed: NEAR.slice(0, 1), above: NEAR.slice(0, 3), near: NEAR, far: FAR, over: OVER, along: ALONG };

export function overlaps(a: Box, b: Box): boolean {
  return (
    a.x < b.x + b.width + GAP && b.x < a.x + a.width + GAP && a.y < b.y + b.height + GAP && b.y < a.y + a.height + GAP
  );
}

/**
 * Gives each label, in order of priority, a place that no other has, or leaves it out. Only one that reaches far may
 * cover one of `faces`. A later wish with the same id is a smaller form to fall back on. A label goes back to its last
 * offset when it cannot have the best, so that it does not hop about.
 */
export class LabelPlacer {
  #previous = new Map<string, number>();

  place<T extends Wish>(wishes: T[], screen: Size, faces: Box[], reserved: Box[] = []): (T & Box)[] {
    const taken = [...reserved];
    const placed: (T & Box)[] = [];
    const chosen = new Map<string, number>();
    for (const wish of wishes) {
      if (chosen.has(wish.id)) continue;
      const boxes = OFFSETS[wish.reach].map((offset) => boxAt(wish, offset, screen));
      const order = [0, this.#previous.get(wish.id) ?? 0, ...boxes.keys()];
      const firstClearOf = (...obstacles: Box[][]): number | undefined =>
        order.find((index) => {
          const box = boxes[index];
          return box && obstacles.every((others) => !others.some((other) => overlaps(box, other)));
        });
      const choice = firstClearOf(taken, faces) ?? (wish.reach === 'far' ? firstClearOf(taken) : undefined);
      const box = boxes[choice ?? -1];
      if (choice === undefined || !box) continue;
      chosen.set(wish.id, choice);
      taken.push(box);
      placed.push({ ...wish, ...box });
    }
    this.#previous = chosen;
    return placed;
  }
}

function boxAt({ anchor, width, height }: Wish, [across, up]: readonly [number, number], screen: Size): Box {
  const x = anchor.x + (across - 0.5) * width;
  const y = anchor.y - height - up * (height + GAP + 1);
  return {
    x: Math.round(Math.max(GAP, Math.min(x, screen.width - width - GAP))),
    y: Math.round(Math.max(GAP, Math.min(y, screen.height - height - GAP))),
    width,
    height,
  };
}
