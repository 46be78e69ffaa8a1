import { createHash } from 'node:crypto';

/** A short, stable digest that is safe as a file name whatever the text. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 20);
}
