import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newMachine, start } from './echoctl.ts';

/** A machine connected to Claude Code, whose `hook` runs the command that `connect` registered. */
export async function connected() {
  const machine = await newMachine();
  await machine.echoctl('connect', 'claude-code');
  const { command } = JSON.parse(readFileSync(join(machine.home, '.claude/settings.json'), 'utf8')).hooks.Stop[0]
    .hooks[0];
  const raw = (input, env) => start('sh', ['-c', command], { input, env: { ...machine.env, ...env } });
  const session = { session_id: 's', cwd: '/srv/shop', transcript_path: '/never/exists.jsonl' };
  const hook = (hook_event_name, fields, env) => raw(JSON.stringify({ ...session, hook_event_name, ...fields }), env);
  const types = async () => (await machine.client.events()).events.map(({ event_type }) => event_type);
  return { ...machine, raw, hook, types };
}
