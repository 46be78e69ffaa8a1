import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@echo/envelope/testing';
import { expect, test } from 'vitest';
import { loadConfiguration, saveSettings } from './configuration.ts';

test("the environment beats the checkout's .env, which beats the home's, however they were saved", () => {
  const [checkout, home] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(join(checkout, '.env'), `\uFEFFA=checkout\r\nB=checkout\r\nC=\r\nECHO_HOME=${home}\r\n`);
  writeFileSync(join(home, '.env'), Buffer.from('\uFEFFB=home\r\nC="zoë"\r\n', 'utf16le'));
  expect(loadConfiguration({ environment: { A: 'shell' }, checkout })).toMatchObject({
    home,
    environment: { A: 'shell', B: 'checkout', C: 'zoë' },
  });
});

test('saving a setting keeps the other lines', () => {
  const home = temporaryFolder();
  writeFileSync(join(home, '.env'), '# mine\nA=1\nB=2\n');
  saveSettings(home, { A: "it's#1" });
  expect(readFileSync(join(home, '.env'), 'utf8')).toMatch(/^# mine\nB=2\n/);
  expect(loadConfiguration({ environment: { ECHO_HOME: home } }).environment.A).toBe("it's#1");
});

test('no line swallows the setting after it, and one that is no setting is named', () => {
  const home = temporaryFolder();
  writeFileSync(join(home, '.env'), 'SERVER_PORT = 4202\n  \nA=1\n  # note\n  export B="2" # why\nECHO_TOKEN abc\nC=3');
  expect(loadConfiguration({ environment: { ECHO_HOME: home } })).toMatchObject({
    environment: { ECHO_URL: 'http://localhost:4202', A: '1', B: '2', C: '3' },
    faults: [expect.stringContaining('line 6')],
  });
});
