import { join } from 'node:path';
import { transcriptProperties } from '@echo/hook-kit/testing';
import { claudeCodeHistory } from './history.ts';
import { CAPTURES } from './testing/replay.ts';
import { Transcripts } from './transcripts.ts';

const origin = { agent_kind: 'claude-code', agent_version: '2', source_app: 'shop', now: Date.UTC(2027, 0) };

transcriptProperties({
  captures: join(CAPTURES, 'transcripts'),
  history: claudeCodeHistory,
  follow(notes, path) {
    const { events, save } = new Transcripts(path).follow(notes, undefined, { payload: { session_id: 's' }, origin });
    save();
    return events;
  },
});
