import { HarnessCapabilityUnsupportedError } from '@ai-sdk/harness';
import { HARNESS_ID } from '../frames.ts';

export function unsupported(message: string, cause?: unknown): Error {
  return new HarnessCapabilityUnsupportedError({ message, harnessId: HARNESS_ID, cause });
}
