import { basename, dirname, join } from 'node:path';
import type { Envelope, JsonObject } from '@echo/envelope';
import { asObjects } from '@echo/envelope';
import { asId, asText, type History, pastPlaceOf, readText, type Sender, toEnvelope } from '@echo/hook-kit';
import { fromRecord } from './chat-records.ts';
import { geminiFolder } from './integration.ts';
import { PastTurns } from './past-turns.ts';
import { recoverHeader } from './recover-header.ts';

export const geminiHistory: History = {
  folders: (environment) => [join(geminiFolder(environment), 'tmp')],
  isTranscript: (path) =>
    /^session-.*\.jsonl?$/.test(basename(path)) ||
    (path.endsWith('.jsonl') && basename(dirname(dirname(path))) === 'chats'),
  read,
};

function* read(records: Iterable<JsonObject>, path: string): Generator<Envelope> {
  let sender: Sender | undefined;
  let isHeaderLost = false;
  const turns = new PastTurns();

  for (const record of records) {
    if (!sender && record.sessionId !== undefined) sender = senderOf(record, path);
    if (!sender && !isHeaderLost && record.type !== undefined) {
      isHeaderLost = true;
      sender = senderOf(recoverHeader(path), path);
    }
    if (!sender) continue;
    // Older versions keep a session as one object, with all its messages in it.
    for (const message of Array.isArray(record.messages) ? asObjects(record.messages) : [record]) {
      const isSubagent = sender.agent_id !== undefined;
      const events = [...(isSubagent ? [] : turns.take(message)), ...fromRecord(message, sender.cwd, isSubagent)];
      for (const fields of events) yield toEnvelope(sender, fields);
    }
  }
  if (sender) for (const fields of turns.takeEnd()) yield toEnvelope(sender, fields);
}

function senderOf(header: JsonObject, path: string): Sender | undefined {
  const id = asId(header.sessionId);
  if (!id) return undefined;
  // A sub-agent's file is in a folder that is named after its session.
  const isSubagent = header.kind === 'subagent' && !basename(path).startsWith('session-');
  const project = dirname(isSubagent ? dirname(dirname(path)) : dirname(path));
  return {
    ...pastPlaceOf(asText(readText(join(project, '.project_root'))?.trim())),
    agent_kind: 'gemini-cli',
    agent_version: 'unknown',
    session_id: isSubagent ? basename(dirname(path)) : id,
    agent_id: isSubagent ? id : undefined,
  };
}
