import { expect, test } from 'vitest';
import { leaksIn } from './leaks.mjs';

const scan = (line) => leaksIn([{ path: 'a.js', text: `first\nconst a = '${line}';` }], '/build/echo');

test.each([
  [`-----BEGIN RSA PRIVATE KEY-----\\n${'A'.repeat(64)}`, 'a private key'],
  [`sk-ant-${'a1'.repeat(20)}`, 'a provider key'],
  [`ghp_${'a1'.repeat(18)}`, 'a token'],
  ['/home/someone', "a person's folder"],
  ['/root/shop', "a person's folder"],
  [String.raw`C:\\Users\\someone\\shop`, "a person's folder"],
  ['/build/echo/apps', "this checkout's path"],
])('a planted %s is found', (line, what) => {
  expect(scan(line)).toEqual([`a.js:2: ${what}`]);
});

test('placeholders and the patterns that find secrets are none', () => {
  expect(['/home/you/shop', 'sk-ant-…', '-----BEGIN PRIVATE KEY-----', 'task-of-the-day'].flatMap(scan)).toEqual([]);
});
