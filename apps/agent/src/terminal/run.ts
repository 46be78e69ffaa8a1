import type { TurnResult } from '../events.ts';
import type { Installation } from '../installation.ts';
import { redactedJson } from '../safety/secrets.ts';
import { SettingsError } from '../settings/settings-error.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { paint, plain, say } from './output.ts';
import { sayEnding } from './report.ts';
import { type Flags, openSession, sayBanner, sendUntilInterrupted, settingsFor } from './start.ts';
import { timeline } from './timeline.ts';

/** Runs one turn. Standard output gets only the model's answer, or the JSON result. */
export async function run(goal: string | undefined, flags: Flags, installation: Installation): Promise<number> {
  if (!goal?.trim())
    throw new SettingsError(`Say what to do, as in: ${installation.commandHint('agent run "Fix the failing test"')}`);
  const session = await openSession(flags, await settingsFor(flags, installation), installation);
  sayBanner(session);
  session.subscribe(timeline(session, false));
  const { result } = await sendUntilInterrupted(session, goal);
  await session.close();
  if (flags.json) process.stdout.write(`${toJson(session.id, result)}\n`);
  else if (result.claim) {
    if (process.stdout.isTTY) say(paint('bold', '\nThe model says'));
    process.stdout.write(`${process.stdout.isTTY ? plain(result.claim) : result.claim}\n`);
  }
  sayEnding(result);
  return EXIT_CODES[result.ending];
}

function toJson(
  session_id: string,
  { ending, verdict, claim, evidence, steps, toolCalls, durationMs, tokens }: TurnResult,
): string {
  const commands = evidence.commands.map(({ exitCode, isStale, ...run }) => ({
    ...run,
    exit_code: exitCode,
    stale: isStale,
  }));
  const figures = { steps, tool_calls: toolCalls, duration_ms: durationMs, tokens };
  const all = { session_id, ending, verdict, claim, evidence: { changes: evidence.changes, commands }, ...figures };
  return redactedJson(all);
}
