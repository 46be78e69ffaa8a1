import { SHAPES, type Shape, type Vector } from './geometry.ts';
import { Transform } from './transform.ts';

/** One piece of a prop or a character. */
export interface Part {
  shape: Shape;
  /** Its centre. */
  at: Vector;
  size: Vector;
  /** As 0xRRGGBB. */
  colour: number;
  /** Pitch, yaw and roll. */
  turn?: Vector;
  /** Shows its colour whatever the light, and casts no shadow. */
  glows?: boolean;
}

export function part(shape: Shape, at: Vector, size: Vector, colour: number, turn?: Vector): Part {
  return { shape, at, size, colour, turn, glows: false };
}

export function glowing(piece: Part): Part {
  return { ...piece, glows: true };
}

/** Every instance of one shape, which an engine draws with one call. Its arrays are replaced when they must grow. */
export interface Batch {
  readonly shape: Shape;
  readonly glows: boolean;
  /** Column-major, 4×4. */
  matrices: Float32Array<ArrayBuffer>;
  /** Linear RGB. */
  colours: Float32Array<ArrayBuffer>;
  count: number;
}

const LINEAR = Float32Array.from({ length: 256 }, (_, value) => {
  const encoded = value / 255;
  return encoded <= 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4;
});

export function toLinear(colour: number): Vector {
  return [LINEAR[colour >> 16] ?? 0, LINEAR[(colour >> 8) & 255] ?? 0, LINEAR[colour & 255] ?? 0];
}

/** Parts, gathered into batches. An engine uploads a layer again only when its `version` has changed. */
export class Layer {
  readonly #lit = batchPerShape(false);
  readonly #glowing = batchPerShape(true);
  readonly #turned = new Transform();
  readonly batches: readonly Batch[] = [...Object.values(this.#lit), ...Object.values(this.#glowing)];
  version = 0;

  clear(): void {
    for (const batch of this.batches) batch.count = 0;
    this.version += 1;
  }

  addAll(parent: Transform, parts: readonly Part[]): void {
    for (const piece of parts) this.add(parent, piece);
  }

  add(parent: Transform, { shape, at, size, turn, glows, colour: own }: Part, colour = own): void {
    const batch = (glows ? this.#glowing : this.#lit)[shape];
    const index = batch.count++;
    const start = index * 16;
    if (start === batch.matrices.length)
      [batch.matrices, batch.colours] = [doubled(batch.matrices), doubled(batch.colours)];
    const axes = turn ? this.#turned.joinTo(parent, 0, 0, 0, turn[0], turn[1], turn[2]) : parent;
    const { matrices, colours } = batch;
    matrices[start] = axes.xx * size[0];
    matrices[start + 1] = axes.xy * size[0];
    matrices[start + 2] = axes.xz * size[0];
    matrices[start + 4] = axes.yx * size[1];
    matrices[start + 5] = axes.yy * size[1];
    matrices[start + 6] = axes.yz * size[1];
    matrices[start + 8] = axes.zx * size[2];
    matrices[start + 9] = axes.zy * size[2];
    matrices[start + 10] = axes.zz * size[2];
    matrices[start + 12] = parent.x + parent.alongX(at[0], at[1], at[2]);
    matrices[start + 13] = parent.y + parent.alongY(at[0], at[1], at[2]);
    matrices[start + 14] = parent.z + parent.alongZ(at[0], at[1], at[2]);
    matrices[start + 15] = 1;
    colours[index * 3] = LINEAR[colour >> 16] ?? 0;
    colours[index * 3 + 1] = LINEAR[(colour >> 8) & 255] ?? 0;
    colours[index * 3 + 2] = LINEAR[colour & 255] ?? 0;
  }
}

function batchPerShape(glows: boolean): Record<Shape, Batch> {
  const empty = (shape: Shape): Batch => ({
    shape,
    glows,
    matrices: new Float32Array(64 * 16),
    colours: new Float32Array(64 * 3),
    count: 0,
  });
  // There is an entry for every shape, which `fromEntries` cannot know.
  return Object.fromEntries(SHAPES.map((shape) => [shape, empty(shape)])) as Record<Shape, Batch>;
}

function doubled(data: Float32Array): Float32Array<ArrayBuffer> {
  const larger = new Float32Array(data.length * 2);
  larger.set(data);
  return larger;
}
