// An observing hook of the agents that run the hooks' script: with the relay up, and falling back to Node.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../scripts/lib/run.mjs';
import { median } from './figures.mjs';
import { AGENTS } from './hooks-agents.mjs';
import { echoctl, newMachine, timeBareNode, timeProcess, unusedUrl } from './hooks-machine.mjs';
import { sourceFile, testOutput } from './made-up-text.mjs';

const WARM_UP = 5;
const ROUNDS = 25;
/** As a multiple of `node -e 0`. */
const TARGET = 0.6;
/** The relay sends the events after it has replied. This keeps that work out of the next process's time. */
const PAUSE_MS = 30;

const CASES = [
  { label: 'relay up', hasRelay: true, flags: [], target: TARGET },
  { label: 'relay up, with --steer', hasRelay: true, flags: ['--steer'], target: TARGET },
  { label: 'no relay', hasRelay: false, flags: [] },
];

/** @type {Record<string, Omit<import('./hooks-agents.mjs').Agent, 'afterTurn'>>} */
const SCRIPTED = {
  codex: AGENTS.codex,
  gemini: AGENTS.gemini,
  copilot: {
    settings: '.copilot/hooks/echo.json',
    beforeCall: 'preToolUse',
    payload: ({ command }) => ({ toolName: 'bash', toolArgs: { command } }),
    lines: ({ id, command }) =>
      [
        ['tool.execution_start', { toolCallId: id, toolName: 'bash', arguments: { command } }],
        ['tool.execution_complete', { toolCallId: id, success: true, result: { content: testOutput(60) } }],
      ].map(([type, data]) => ({ type, data, id: randomUUID(), timestamp: new Date().toISOString() })),
  },
};

/**
 * @param {string} url of a running server
 * @returns {Promise<import('./hooks-machine.mjs').Row[]>}
 */
export async function measureScript(url) {
  const rows = await measureFloors();
  for (const name of Object.keys(SCRIPTED)) {
    for (const { label, hasRelay, flags, target } of CASES) {
      const machine = newMachine();
      await echoctl(machine, 'connect', name, '--url', url, ...flags);
      const relay = hasRelay ? await startRelay(machine) : undefined;
      try {
        rows.push({ label: `${name}: ${label}`, target, ...(await measure(name, machine, url)) });
      } finally {
        relay?.kill();
      }
    }
  }
  return rows;
}

/**
 * With a socket that replies at once in the relay's place: curl alone, and the whole script, which can fall back to Node.
 * @returns {Promise<import('./hooks-machine.mjs').Row[]>}
 */
async function measureFloors() {
  const machine = newMachine();
  await echoctl(machine, 'connect', 'codex', '--url', await unusedUrl());
  const socket = join(machine.home, '.echo/relay/socket');
  mkdirSync(dirname(socket), { recursive: true });
  let received = 0;
  const server = createServer((request, response) => {
    received += 1;
    request.resume().on('end', () => response.end());
  });
  await once(server.listen(socket), 'listening');
  const floors = {
    'for comparison: sh and curl alone': `exec curl -q --silent --noproxy '*' --unix-socket '${socket}' --data-binary @- http://localhost/`,
    'floor: the script, and a relay that does nothing': registeredCommand('codex', machine),
  };
  const input = JSON.stringify(SCRIPTED.codex.payload({ id: randomUUID(), command: 'npm test' }));
  const rows = [];
  for (const [label, command] of Object.entries(floors)) {
    received = 0;
    const times = await timeRounds(machine, command, () => input);
    rows.push({ label, target: TARGET, ...times, kept: received, sent: WARM_UP + ROUNDS });
  }
  server.close();
  return rows;
}

/** @type {(name: string, machine: import('./hooks-machine.mjs').Machine) => string} */
function registeredCommand(name, machine) {
  const { settings, beforeCall } = SCRIPTED[name];
  const [entry] = JSON.parse(readFileSync(join(machine.home, settings), 'utf8')).hooks[beforeCall];
  return entry.bash ?? entry.hooks[0].command;
}

/**
 * @param {import('./hooks-machine.mjs').Machine} machine
 * @param {string} command
 * @param {() => string} nextInput
 * @returns {Promise<{ ms: number, node: number }>} the medians of the command and of `node -e 0`, which take turns
 */
async function timeRounds(machine, command, nextInput) {
  const [hook, node] = [[], []];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    const input = nextInput();
    node.push(await timeBareNode(machine));
    hook.push(await timeProcess('sh', ['-c', command], machine, input));
    await sleep(PAUSE_MS);
  }
  return { ms: median(hook.slice(WARM_UP)), node: median(node.slice(WARM_UP)) };
}

/** @type {(machine: import('./hooks-machine.mjs').Machine) => Promise<import('node:child_process').ChildProcess>} */
async function startRelay({ env }) {
  const relay = spawn(process.execPath, [join(root, 'dist/echoctl.js'), 'relay'], { env });
  await once(relay.stdout, 'data');
  return relay;
}

/**
 * @param {string} name
 * @param {import('./hooks-machine.mjs').Machine} machine
 * @param {string} url
 * @returns {Promise<Omit<import('./hooks-machine.mjs').Row, 'label'>>}
 */
async function measure(name, machine, url) {
  const { beforeCall, payload, lines } = SCRIPTED[name];
  const session_id = randomUUID();
  // Copilot CLI's hook looks for the transcript here, and the others are told where it is.
  const transcript_path = join(machine.home, '.copilot/session-state', session_id, 'events.jsonl');
  mkdirSync(dirname(transcript_path), { recursive: true });
  const session = { session_id, sessionId: session_id, cwd: machine.project, transcript_path };
  const ids = [];
  const times = await timeRounds(machine, registeredCommand(name, machine), () => {
    const call = { id: randomUUID(), command: `npm test -- ${sourceFile()}` };
    ids.push(call.id);
    for (const line of lines(call)) appendFileSync(transcript_path, `${JSON.stringify(line)}\n`);
    return JSON.stringify({ ...payload(call), ...session, hook_event_name: beforeCall });
  });
  return { ...times, kept: await countCalls(url, session_id, ids), sent: ids.length };
}

/** @type {(url: string, session_id: string, ids: string[]) => Promise<number>} how many are stored exactly once */
async function countCalls(url, session_id, ids) {
  const filter = new URLSearchParams({ session_id, event_type: 'tool.start', limit: '1000' });
  for (let tries = 1; ; tries++) {
    const { events } = await (await fetch(`${url}/events?${filter}`)).json();
    const kept = ids.filter((id) => events.filter(({ tool }) => tool.call_id === id).length === 1).length;
    if (kept === ids.length || tries === 50) return kept;
    await sleep(100);
  }
}
