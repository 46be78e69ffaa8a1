// If the relay dies or hangs during a call, the script runs the Node hook too. A handler gives out random ids and moves
// its session's notes on, so it must not run twice. The first to run it records the result, and the other uses that.
import { existsSync, linkSync } from 'node:fs';
import { join } from 'node:path';
import { asObject, type Envelope, type JsonObject } from '@echo/envelope';
import { digest } from '../digest.ts';
import { listFolder, readJsonObject, removeFile, writeAtomically } from '../files.ts';
import { toLine } from '../send/batches.ts';
import type { Line } from '../send/spool.ts';
import { isRunning } from '../session-state/agent-process.ts';
import type { HookSteering } from '../steering/at-hook.ts';
import { withTerminal } from '../steering/terminal.ts';
import type { HookContext, HookHandler, HookResult } from './handler.ts';

interface Recorded {
  events: Envelope[];
  reply?: JsonObject;
  watchPayload?: JsonObject;
}

export interface RecordedResult extends HookResult {
  /** The events as they were redacted for the record, which saves redacting them again for the spool. */
  lines?: Line[];
}

const recordsIn = (home: string): string => join(home, 'relay');

/** Runs the handler, unless it has already run for this call of the script. Its events get the agent's terminal. */
export function handleOnce(handler: HookHandler, payload: JsonObject, context: HookContext): RecordedResult {
  const handle = (): HookResult => {
    const result = handler(payload, context);
    return { ...result, events: withTerminal(result.events, context.environment) };
  };
  const { ECHO_SCRIPT_PID } = context.environment;
  if (!ECHO_SCRIPT_PID) return handle();
  // The system reuses process ids, so the payload is part of the name.
  const path = join(recordsIn(context.home), `${Number(ECHO_SCRIPT_PID)}-${digest(JSON.stringify(payload))}.call`);
  const earlier = context.attempt(() => readResult(path));
  if (earlier) return earlier;

  const result = handle();
  // The script runs no hook that asks, and a question cannot be recorded.
  if (result.ask) return result;
  const { events, reply, watch, steering } = result;
  const lines = context.attempt(() => events.map(toLine));
  if (!lines) return result;
  const watchPayload = watch?.payload;
  if (context.attempt(() => createRecord(path, toText(lines, { reply, watchPayload }))) === false)
    return readResult(path) ?? result;
  const amend = (reply: JsonObject, more: Envelope[]): void =>
    context.attempt(() => writeAtomically(path, toText([...lines, ...more.map(toLine)], { reply, watchPayload })));
  return { ...result, lines, steering: steering && recordingReplies(steering, amend) };
}

/** The server hands out a note or a stop only once, so the reply that carries it is recorded as soon as it is made. */
function recordingReplies(
  steering: HookSteering,
  amend: (reply: JsonObject, events: Envelope[]) => void,
): HookSteering {
  const { note, stop } = steering;
  const recording = { ...steering };
  if (note)
    recording.note = (texts) => {
      const reply = note(texts);
      amend(reply, []);
      return reply;
    };
  if (stop)
    recording.stop = () => {
      const stopped = stop();
      amend(stopped.reply, stopped.events);
      return stopped;
    };
  return recording;
}

/** Returns false if the record exists. A link, unlike a rename, never replaces a file. */
function createRecord(path: string, text: string): boolean {
  const draft = `${path}.${process.pid}`;
  writeAtomically(draft, text);
  try {
    linkSync(draft, path);
    return true;
  } catch (error) {
    if (asObject(error).code === 'EEXIST') return false;
    throw error;
  } finally {
    removeFile(draft);
  }
}

function toText(lines: Line[], rest: Omit<Recorded, 'events'>): string {
  return JSON.stringify({ ...rest, events: lines.map(({ line }) => JSON.parse(line)) });
}

function readResult(path: string): HookResult | undefined {
  // There is hardly ever a record, and a read that fails costs an exception.
  if (!existsSync(path)) return undefined;
  // Only this file writes a record.
  const { events, reply, watchPayload } = readJsonObject(path) as Partial<Recorded>;
  // Only a watcher polls, and it gets its own `poll` from the handler.
  return events && { events, reply, watch: watchPayload && { payload: watchPayload, poll: () => undefined } };
}

/** Removes the records of scripts that have ended. */
export function sweepCallRecords(home: string): void {
  for (const name of listFolder(recordsIn(home)))
    if (/^\d+-\w+\.call/.test(name) && !isRunning(Number.parseInt(name, 10))) removeFile(join(recordsIn(home), name));
}
