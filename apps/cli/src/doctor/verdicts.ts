import type { Check } from '@echo/envelope';
import { commandHint } from '../output.ts';

/** `run` is the arguments of an `echoctl` command. */
export type Remedy = { fix?: string; run?: string };
export type Verdicts = Record<Check['status'], (link: Check['link'], text: string, remedy?: Remedy) => Check>;

export function about(subject: string): Verdicts {
  const verdict =
    (status: Check['status']): Verdicts['ok'] =>
    (link, text, { fix, run } = {}) => ({ link, subject, status, text, fix, command: run && commandHint(run) });
  return { ok: verdict('ok'), warning: verdict('warning'), broken: verdict('broken') };
}

export function isBroken(checks: Check[]): boolean {
  return checks.some(({ status }) => status === 'broken');
}
