// Races that the real server's checks would mostly hide. A stand-in gives the agent any command at any moment.
import { startReceiver } from '@echo/envelope/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sendUntilInterrupted } from '../terminal/start.ts';
import { heldReply } from '../testing/scripted-provider.mjs';
import { startSession } from '../testing/test-session.ts';
import { Session } from './session.ts';
import { prepareSteering } from './steering.ts';

async function steeredSession(script, changes) {
  const [polls, results] = [[], []];
  const { url } = await startReceiver((request, response, body) => {
    if (/\/commands\/next\?wait=[1-9]/.test(request.url)) return void polls.push(response);
    if (request.url.includes('/result')) results.push(JSON.parse(body));
    response.writeHead(400).end('{"error":{"code":"stand_in","message":"Nothing is stored here."}}');
  });
  const {
    installation,
    model,
    session: plain,
  } = await startSession(script, { environment: { ECHO_URL: url }, ...changes });
  prepareSteering(installation);
  const session = new Session({ installation, settings: plain.settings, onPrompt() {} });
  onTestFinished(() => session.close());
  async function give(command) {
    await expect.poll(() => polls).toHaveLength(1);
    polls.pop().end(JSON.stringify({ id: 1, status: 'taken', ...command }));
    await expect.poll(() => results).toHaveLength(1);
    return results.pop();
  }
  return { session, model, give, send: (text) => session.send(text) };
}

test('a stop for an earlier turn is refused, and the running turn goes on', async () => {
  const held = heldReply();
  const { session, give, send } = await steeredSession(['One.', held.reply]);
  const turnIds = [];
  session.subscribe((event) => event.type === 'turn.start' && turnIds.push(event.turnId));
  const tooLate = { status: 'refused', reason: 'The turn had already ended.' };
  await send('First');
  expect(await give({ kind: 'stop', turn_id: turnIds[0] })).toEqual(tooLate);
  const second = send('Second');
  expect(await give({ kind: 'stop', turn_id: turnIds[0] })).toEqual(tooLate);
  await held.finish('Two.');
  expect(await second).toMatchObject({ ending: 'done', claim: 'Two.' });
});

test.each([
  ['has no step left', (held) => held.finish('Done.'), 'done'],
  ['fails', async (held) => (await held.response).writeHead(400).end(), 'provider_failed'],
])('a note for a turn that %s becomes the next prompt', async (_, end, ending) => {
  const held = heldReply();
  const { session, give, send } = await steeredSession([held.reply], { maxSteps: 1 });
  const turn = send('Go');
  await held.response;
  expect(await give({ kind: 'note', text: 'And the docs' })).toEqual({ status: 'delivered' });
  await end(held);
  expect([(await turn).ending, session.prompts.take(), session.prompts.take()]).toEqual([
    ending,
    'And the docs',
    undefined,
  ]);
});

test('a prompt that meets a running turn waits for its end, unless a stop comes', async () => {
  const [first, second] = [heldReply(), heldReply()];
  const { session, give, send } = await steeredSession([first.reply, second.reply]);
  const turn = send('Typed just before');
  expect(await give({ kind: 'prompt', text: 'Next' })).toMatchObject({ reason: expect.stringContaining('waits') });
  await first.finish('Done.');
  await turn;
  expect(session.prompts.take()).toBe('Next');

  const stopped = send('Next');
  await give({ kind: 'prompt', text: 'Later' });
  await give({ kind: 'stop' });
  expect([(await stopped).ending, session.prompts.take()]).toEqual(['cancelled', undefined]);
});

test('Ctrl+C in a terminal names the prompt from echo that it cancels', async () => {
  const { session, give } = await steeredSession([heldReply().reply]);
  const printed = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => printed.mockRestore());
  const turn = sendUntilInterrupted(session, 'Typed just before');
  await give({ kind: 'prompt', text: 'And the docs' });
  process.listeners('SIGINT').at(-1)('SIGINT');
  expect([(await turn).result.ending, session.prompts.take()]).toEqual(['cancelled', undefined]);
  expect(printed).toHaveBeenCalledWith('Not sent to the model: And the docs\n');
});
