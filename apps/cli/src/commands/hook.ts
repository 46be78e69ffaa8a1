import { runHook } from '@echo/hook-kit';
import { findAgent } from '../agents.ts';

export function hook(name: string, options: { gate?: boolean }): Promise<never> {
  const { integration, handler, gate } = findAgent(name, options);
  if (options.gate && gate) return runHook(gate.handler, { otherwise: gate.otherwise });
  if (handler) return runHook(handler);
  throw new Error(`${integration.label} runs no hook commands. \`connect ${integration.name}\` adds its plugin.`);
}
