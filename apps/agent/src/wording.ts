// Text that the terminal and the console share. The console's page imports this file, so it must not use Node's
// modules.
import { plural } from '@echo/envelope';
import type { Ending, Evidence, TurnResult } from './events.ts';
import type { Mode } from './safety/modes.ts';
import type { Settings } from './settings/settings.ts';

export const HEADINGS: Record<Ending, string> = {
  done: 'Done.',
  provider_failed: 'The provider failed.',
  tool_failed: 'Not done.',
  refused: 'Not done.',
  limit: 'Stopped.',
  cancelled: 'Stopped.',
};

export const PROVIDERS: { value: Settings['provider']; label: string; hint: string }[] = [
  { value: 'ollama', label: 'Ollama', hint: 'on this machine' },
  { value: 'openai', label: 'OpenAI-compatible', hint: 'parts of your repository go to it' },
];

export const MODE_MEANINGS: Record<Mode, string> = {
  safe: 'asks before every write and command',
  balanced: 'edits, reads and runs tests unasked',
  'full-access': 'never asks',
};

export function outcomeOfCommand({ exitCode, check, isStale }: Evidence['commands'][number]): string {
  const end = exitCode === undefined ? 'did not finish' : `exit ${exitCode}`;
  if (isStale && exitCode === 0) return `${end}, before the last change`;
  return check ? `${end}, ${check === 'test' ? 'tests' : 'build'} ${exitCode === 0 ? 'passed' : 'failed'}` : end;
}

export function figuresOf({ steps, toolCalls, durationMs, tokens }: TurnResult, between = '·'): string {
  const used = tokens ? [`${plural(tokens.input, 'token')} in, ${tokens.output.toLocaleString('en')} out`] : [];
  const seconds = `${(durationMs / 1000).toFixed(1)} s`;
  return [plural(steps, 'step'), plural(toolCalls, 'tool'), seconds, ...used].join(` ${between} `);
}
