// Each folder of `baselines` is an `ECHO_HOME` that one version wrote, with what its server then answered.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ROOT } from './support/echoctl.ts';
import { machineWithAgent } from './support/own-agent.ts';

const BASELINES = join(ROOT, 'tests/baselines');

function linesIn(folder) {
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  return texts.flatMap((text) => text.trimEnd().split('\n')).map((line) => JSON.parse(line));
}

describe.each(readdirSync(BASELINES))('what format %s stored', (version) => {
  const stored = (name) => join(BASELINES, version, name);

  async function machineWith(name) {
    const machine = await machineWithAgent();
    const target = join(machine.home, '.echo', basename(name, '.gz'));
    mkdirSync(join(machine.home, '.echo'));
    if (name.endsWith('.gz')) writeFileSync(target, gunzipSync(readFileSync(stored(name))));
    else cpSync(stored(name), target, { recursive: true });
    return machine;
  }

  test('the database serves every event, session and rule, is searched, and goes on from its last id', async () => {
    const { client, serve, url } = await machineWith('events.db.gz');
    const { events, sessions, rules } = JSON.parse(readFileSync(stored('served.json'), 'utf8'));
    const get = async (path) => (await fetch(url + path)).json();
    await serve();
    expect((await client.events({ limit: 1000 })).events).toMatchObject(events);
    expect((await client.sessions()).sessions).toMatchObject(sessions);
    expect(await get('/rules')).toMatchObject(rules);
    expect(JSON.stringify(await get('/events?q=basket'))).toContain('"session_id":"hooked"');
    const { id } = await client.send(linesIn(stored('spool'))[0]);
    expect(id).toBeGreaterThan(events.at(-1).id);
  });

  test('the spool is delivered', async () => {
    const { client, serve } = await machineWith('spool');
    await serve();
    await expect.poll(async () => (await client.events()).events).toMatchObject(linesIn(stored('spool')));
  });

  test('the agent resumes its session with the whole conversation', async () => {
    const { model, project, run } = await machineWith('agent-sessions');
    const [file] = readdirSync(stored('agent-sessions'));
    expect(await run('Again', '--resume', basename(file, '.jsonl'), '--workspace', project)).toMatchObject({ code: 0 });
    const said = model.requests[0].messages.slice(1).map(({ content }) => content);
    expect(said).toEqual(['Read the notes', '', 'old', 'Finished.', 'Again']);
  });
});
