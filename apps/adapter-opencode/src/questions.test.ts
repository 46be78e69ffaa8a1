import { expect, test } from 'vitest';
import { questionFor, replyFor } from './questions.ts';
import { capture, replay, until } from './testing/replay.ts';

const tty = capture('tty-lifecycle');
const [write, , outside, bash] = tty.filter(({ type }) => type === 'permission.asked');
const form = tty.find(({ type }) => type === 'question.asked');
const changed = (event, changes) => ({ ...event, properties: { ...event.properties, ...changes } });
const loop = changed(bash, { permission: 'doom_loop', patterns: ['bash'], tool: undefined });

test.each([
  ['Allow write?', write, { diff: expect.stringContaining('+hello'), paths: ['/home/dev/shop/hello.txt'] }],
  ['Allow access outside the project, to /home/dev/*?', outside, { name: 'read', paths: ['/home/dev/outside.txt'] }],
  ['Allow bash?', bash, { kind: 'execute', command: 'touch no.txt' }],
  ['OpenCode keeps repeating the same call of bash. Let it go on?', loop, { name: 'doom_loop', kind: 'other' }],
  ['Give bash the permission "deploy" for touch no.txt?', changed(bash, { permission: 'deploy' }), { name: 'bash' }],
  ['Which colour?', form, { name: 'question' }],
])('a card asks: %s', (question, event, tool) => {
  const { threads } = replay(until(tty, ({ id }) => id === event.id));
  expect(questionFor(event, threads.get(event.properties.sessionID))).toMatchObject({ question: { question }, tool });
});

test.each([
  [{ permission: true }, { reply: 'once' }],
  [
    { permission: false, reason: 'Not there' },
    { reply: 'reject', message: 'Not there' },
  ],
  [{ permission: false }, { reply: 'reject', message: 'Denied in echo.' }],
  [{ permission: 'true' }, undefined],
  [{ response: 'yes' }, undefined],
])('the answer %j to a permission is sent as %j', (answer, body) => {
  expect(replyFor(bash, answer)?.body).toEqual(body);
});

test.each([
  ['Blue', false, [['Blue']]],
  ['Green', undefined, [['Green']]],
  ['Green', false, undefined],
])('the pick %s, where custom is %s, is sent as %j', (pick, custom, answers) => {
  const event = changed(form, { questions: [{ ...form.properties.questions[0], custom }] });
  expect(replyFor(event, { answers: { q1: [pick] } })?.body.answers).toEqual(answers);
});
