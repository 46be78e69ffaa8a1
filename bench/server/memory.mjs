import { setTimeout as sleep } from 'node:timers/promises';
import { during, flood } from './ingest.mjs';
import { caller, subscriber } from './sockets.mjs';
import { toolEvents } from './tool-events.mjs';

const LOAD_MS = 6000;

/**
 * Resident megabytes, two seconds after one event.
 * @param {import('./contenders.mjs').Contender} server
 * @returns {Promise<number>}
 */
export async function idleMemory({ port, megabytes }) {
  const connection = caller(port);
  await connection.call('/events', toolEvents()());
  connection.close();
  await sleep(2000);
  return megabytes();
}

/**
 * The most resident megabytes under single posts and then batches, with a subscriber that reads nothing.
 * @param {import('./contenders.mjs').Contender} server
 * @returns {Promise<number>}
 */
export async function loadedMemory({ port, megabytes }) {
  const { socket } = await subscriber(port);
  socket.pause();
  const samples = [];
  const timer = setInterval(() => samples.push(megabytes()), 250);
  const nextEvent = toolEvents();
  for (const load of [{ connections: 64 }, { batch: 500 }]) await flood(port, nextEvent, load, during(LOAD_MS));
  clearInterval(timer);
  socket.destroy();
  return Math.max(...samples);
}
