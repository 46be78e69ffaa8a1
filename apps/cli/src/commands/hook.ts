import { runHook } from '@echo/hook-kit';
import { findAgent } from '../agents.ts';

export function hook(name: string): Promise<never> {
  return runHook(findAgent(name).handler);
}
