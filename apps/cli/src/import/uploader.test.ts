import { expect, test } from 'vitest';
import { Uploader } from './uploader.ts';

/** Each call stays open until the test ends it. */
function heldEndpoint() {
  const calls = [];
  const call = (_method, _path, { body }) =>
    new Promise((resolve, reject) => {
      const texts = body
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line).text);
      calls.push({ texts, reject, store: () => resolve({ results: texts.map((id) => ({ id })) }) });
    });
  return { calls, uploader: new Uploader({ call }) };
}

test('the next batch is read while one is under way, and is posted only after it', async () => {
  const { calls, uploader } = heldEndpoint();
  const results = [];
  const texts = Array.from({ length: 1500 }, (_, index) => `Event ${index}`);
  for (const text of texts) await uploader.add({ text }, ({ id }) => results.push([text, id]));
  const finished = uploader.finish();
  await new Promise(setImmediate);
  expect(calls.map((call) => call.texts)).toEqual([texts.slice(0, 1000)]);
  calls[0].store();
  await expect.poll(() => calls).toHaveLength(2);
  calls[1].store();
  await finished;
  expect(results).toEqual(texts.map((text) => [text, text]));
});

test('a batch that fails while the next is read ends the upload, and nothing more is posted', async () => {
  const { calls, uploader } = heldEndpoint();
  await uploader.add({ text: 'First' }, () => {});
  await uploader.endBatch();
  calls[0].reject(new Error('The server is gone.'));
  await new Promise(setImmediate);
  await uploader.add({ text: 'Second' }, () => {});
  await expect(uploader.finish()).rejects.toThrow('The server is gone.');
  expect(calls).toHaveLength(1);
});
