import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { freePort, temporaryFolder } from '@echo/envelope/testing';
import { Hono } from 'hono';
import { expect, onTestFinished, test, vi } from 'vitest';
import { resolveSettings } from '../settings/resolve-settings.ts';
import { KEY } from '../testing/test-session.ts';
import { hideKeys } from './access.ts';
import { Conversations } from './conversations.ts';
import { settingsRoutes } from './settings-routes.ts';

/** Lists one model in both formats, and refuses every chat with this status and error. */
async function startProvider(status = 500, error = '') {
  const keys = [];
  const server = createServer((request, response) => {
    keys.push(request.headers.authorization);
    if (request.method === 'GET') response.end('{"data":[{"id":"tool-use"}],"models":[{"name":"tool-use:latest"}]}');
    else response.writeHead(status).end(JSON.stringify({ error }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { baseUrl: `http://127.0.0.1:${server.address().port}`, keys };
}

async function firstRun({ config, ollama } = {}) {
  vi.stubEnv('OLLAMA_HOST', ollama ?? `127.0.0.1:${await freePort()}`);
  onTestFinished(() => vi.unstubAllEnvs());
  const home = join(temporaryFolder(), 'home');
  mkdirSync(home);
  if (config) writeFileSync(join(home, 'config.json'), config);
  const installation = { home, environment: {}, faults: [], apiKey: KEY };
  const { settings, problem } = await resolveSettings({}, installation);
  const conversations = Object.assign(new Conversations(installation, settings, false), { problem });
  const routes = new Hono().use(hideKeys(installation)).route('/', settingsRoutes(conversations));
  routes.onError((error, c) => c.json({ error: error.message }, 400));
  const call = async (method, path, body) =>
    (await routes.request(path, { method, body: JSON.stringify(body) })).json();
  return { problem, call, installation, read: (name) => readFileSync(join(home, name), 'utf8') };
}

test('an address gets the key only once it is tested or in use', async () => {
  const [{ baseUrl, keys }, other] = [await startProvider(), await startProvider()];
  const { call, problem } = await firstRun({ ollama: baseUrl });
  expect(problem).toContain('Ollama is running');
  const form = { provider: 'openai', baseUrl };
  expect(await call('POST', '/settings/models', form)).toEqual({ models: ['tool-use'] });
  expect(keys.splice(0)).toEqual([undefined, undefined]);

  await call('POST', '/settings/test', form);
  await call('POST', '/settings/models', form);
  await call('PUT', '/settings', { ...form, model: 'tool-use' });
  await call('POST', '/settings/models', form);
  await call('POST', '/settings/models', { ...form, baseUrl: other.baseUrl });
  expect([keys, other.keys]).toEqual([[`Bearer ${KEY}`, undefined, `Bearer ${KEY}`], [undefined]]);
});

test.each([
  ['openai', 'tool-use', 401, `Incorrect API key provided: ${KEY}`, /is missing or was refused.*\[REDACTED]/],
  ['ollama', 'my-tool', 404, "model 'my-tool' not found", /^This address lists no model called my-tool/],
  ['openai', 'other', 400, 'Model Not Exist', /^This address lists no model called other/],
  ['ollama', 'tool-use', 400, 'tool-use does not support tools', /^This model cannot use tools/],
  ['openai', 'tool-use', 404, 'No endpoints found that support tool use.', /^This model cannot use tools/],
  ['openai', 'tool-use', 503, 'Overloaded', /^Its server had an error.*Overloaded/],
])('a test of %s and %s explains %i "%s"', async (provider, model, status, error, said) => {
  const [{ baseUrl }, { call }] = [await startProvider(status, error), await firstRun()];
  expect((await call('POST', '/settings/test', { provider, baseUrl, model })).failure).toMatch(said);
});

test.each(['127.0.0.1:99999', 'http://me:secret@127.0.0.1:1'])(
  'Settings can replace OLLAMA_HOST=%s',
  async (ollama) => {
    const [{ baseUrl }, { call, problem, read }] = [await startProvider(), await firstRun({ ollama })];
    expect(problem).toBe('OLLAMA_HOST must be an http or https address with no password in it.');
    await call('PUT', '/settings', { provider: 'ollama', baseUrl, model: 'tool-use', isDefault: true });
    expect(JSON.parse(read('config.json')).base_url).toBe(baseUrl);
  },
);

test('with no Ollama it says where it looked, and saves nothing without a model', async () => {
  const ollama = `127.0.0.1:${await freePort()}`;
  const { call, problem } = await firstRun({ ollama });
  expect(problem).toContain(`no Ollama answers at http://${ollama}`);
  expect((await call('POST', '/settings/test', { model: 'any' })).failure).toContain('cannot be reached');
  expect(await call('PUT', '/settings', { isDefault: true })).toEqual({ error: 'Choose a model.' });
});

test.each([
  ['{"model": "mine",}', 'cannot be read'],
  ['{"safety_mode": "bold"}', 'must be safe'],
])('a config.json of %s is explained, and saving keeps a copy', async (config, why) => {
  const { call, problem, read, installation } = await firstRun({ config });
  expect(problem).toContain(why);
  const form = { provider: 'openai', baseUrl: (await startProvider()).baseUrl, model: 'small' };
  await call('PUT', '/settings', { ...form, isDefault: true });
  expect(await resolveSettings({}, installation)).toEqual({ settings: expect.objectContaining(form) });
  expect(read('config.json.bak')).toBe(config);
});
