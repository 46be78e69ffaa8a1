// Each folder of `baselines` is an `ECHO_HOME` that one version wrote, with what its server then answered.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { envelope } from '@echo/envelope/testing';
import { describe, expect, test } from 'vitest';
import { BASELINES, callAsOwner, SETTINGS } from './support/baseline.ts';
import { machineWithAgent } from './support/own-agent.ts';

function linesIn(folder) {
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  return texts.flatMap((text) => text.trimEnd().split('\n')).map((line) => JSON.parse(line));
}

describe.each(readdirSync(BASELINES))('what format %s stored', (version) => {
  const stored = (name) => join(BASELINES, version, name);

  async function machineWith(name) {
    const machine = await machineWithAgent([], SETTINGS);
    const target = join(machine.home, '.echo', basename(name, '.gz'));
    mkdirSync(join(machine.home, '.echo'));
    if (name.endsWith('.gz')) writeFileSync(target, gunzipSync(readFileSync(stored(name))));
    else cpSync(stored(name), target, { recursive: true });
    return machine;
  }

  async function openDatabase() {
    const machine = await machineWith('events.db.gz');
    await machine.serve();
    return { ...machine, ...JSON.parse(readFileSync(stored('served.json'), 'utf8')) };
  }

  test('the database gives the answers that it gave then, and goes on from its last id', async () => {
    const machine = await openDatabase();
    for (const [path, answer] of Object.entries(machine.answers))
      expect(await callAsOwner(machine, path), path).toMatchObject(answer);
    expect((await machine.client.send(envelope())).id).toBeGreaterThan(machine.pending);
  });

  test('a phone is still paired, a deleted session stays deleted, and an open request expires', async () => {
    const { client, deleted, device, pending, port, url } = await openDatabase();
    const asPhone = (secret) =>
      fetch(`${url}/sessions`, { headers: { Origin: url, Cookie: `echo_${port}_device=${secret}` } });
    expect([(await asPhone(device)).status, (await asPhone('another')).status]).toEqual([200, 401]);
    expect(await client.send(deleted)).toMatchObject({ deleted: true });
    await expect.poll(client.requests).toEqual([]);
    await expect(client.respond(pending, { permission: true })).rejects.toThrow(/expired/);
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
