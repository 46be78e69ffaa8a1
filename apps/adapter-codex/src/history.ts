import { basename, join } from 'node:path';
import type { Envelope, JsonObject } from '@echo/envelope';
import { type History, pastPlaceOf, type Sender, toEnvelope } from '@echo/hook-kit';
import { codexFolder } from './integration.ts';
import { Rollout } from './rollout.ts';
import { threadOf } from './thread.ts';

export const codexHistory: History = {
  folders: (environment) => ['sessions', 'archived_sessions'].map((name) => join(codexFolder(environment), name)),
  isTranscript: (path) => /^rollout-.*\.jsonl$/.test(basename(path)),
  read,
};

function* read(records: Iterable<JsonObject>): Generator<Envelope> {
  let reading: { rollout: Rollout; sender: Sender } | undefined;
  for (const line of records) {
    reading ??= begin(line);
    if (!reading) continue;
    for (const fields of reading.rollout.read(line)) yield toEnvelope(reading.sender, fields);
  }
}

function begin(line: JsonObject): { rollout: Rollout; sender: Sender } | undefined {
  const thread = threadOf(line);
  const { session_id, agent_version, cwd, branch, subagent } = thread;
  if (!session_id) return undefined;
  const sender = { ...pastPlaceOf(cwd), ...subagent, agent_kind: 'codex', agent_version, session_id, branch };
  return { rollout: new Rollout(thread), sender };
}
