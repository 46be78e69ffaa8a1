import { runHook } from '@echo/hook-kit';
import { findAgent } from '../agents.ts';
import { commandHint } from '../output.ts';

export function hook(name: string, options: { gate?: boolean }): Promise<never> {
  const { integration, handler, gate } = findAgent(name, options);
  if (options.gate && gate) return runHook(gate.handler, { otherwise: gate.otherwise });
  if (handler) return runHook(handler);
  throw new Error(
    `${integration.label} loads a plugin and runs no hooks. To add it: ${commandHint(`connect ${name}`)}`,
  );
}
