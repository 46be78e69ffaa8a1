import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { envelope, temporaryFolder } from '@echo/envelope/testing';
import { toEnvelope } from '@echo/hook-kit';
import { copiesOf, importedFrom, transcriptProperties } from '@echo/hook-kit/testing';
import { expect, test } from 'vitest';
import { Chats } from './chats.ts';
import { geminiHistory } from './history.ts';

const captures = fileURLToPath(new URL('../captures/transcripts', import.meta.url));
const SESSION = 'ebd3c83a-06aa-496d-b10d-175b9e3f1b28';

transcriptProperties({
  captures,
  history: geminiHistory,
  follow(notes, path) {
    const { events, save } = new Chats(path, 's').follow({}, notes, '/p');
    save();
    return events.map((fields) => toEnvelope(envelope(), fields));
  },
});

test.each([
  ['what is left of it', `{"sessionId":"${SESSION}","proj`, [], true],
  ["the project's log", '{"sess', [{ sessionId: SESSION, type: 'user', message: 'Hi' }], true],
  ['nowhere, and none is made up', '{"sess', [], false],
])('with a damaged first line, the id of the session comes from %s', (_, firstLine, log, isFound) => {
  const { path, bytes } = copiesOf(captures).at(-1);
  const project = temporaryFolder();
  const copy = join(project, 'chats', basename(path));
  mkdirSync(join(project, 'chats'));
  writeFileSync(copy, bytes.toString().replace(/.*/, firstLine));
  writeFileSync(join(project, 'logs.json'), JSON.stringify(log));
  expect(importedFrom(geminiHistory, copy)).toEqual(isFound ? importedFrom(geminiHistory, path) : []);
});
