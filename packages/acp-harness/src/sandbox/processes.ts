import { execFile, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HarnessV1NetworkSandboxSession } from '@ai-sdk/harness';

type SandboxProcess = Awaited<ReturnType<HarnessV1NetworkSandboxSession['spawn']>>;

const GRACE_MS = 3000;

/**
 * The processes of one sandbox. They outlive the program that started them, as they would in a cloud, so each is noted
 * in a file by which another program can stop it.
 */
export class Processes {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async spawn(command: string, options: SpawnOptions, abortSignal?: AbortSignal): Promise<SandboxProcess> {
    abortSignal?.throwIfAborted();
    const child = spawn('sh', ['-c', command], { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    const exited = new Promise<number>((resolve) =>
      child.on('exit', (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0))),
    );
    // Made at once: Node discards the output of a process that exits with nobody reading.
    const output = { stdout: toWeb(child.stdout), stderr: toWeb(child.stderr) };
    await once(child, 'spawn');
    const { pid = Number.NaN } = child;
    const note = join(this.#folder, String(pid));
    await writeFile(note, await startTimeOf(pid));

    const kill = async (): Promise<void> => void signalGroup(pid, 'SIGKILL');
    abortSignal?.addEventListener('abort', kill);
    void exited.then(async () => {
      abortSignal?.removeEventListener('abort', kill);
      if (!signalGroup(pid, 0)) await rm(note, { force: true });
    });
    // Only waiting for it keeps this program alive.
    const handles = [child, child.stdout as Socket, child.stderr as Socket];
    for (const handle of handles) handle.unref();
    async function wait(): Promise<{ exitCode: number }> {
      for (const handle of handles) handle.ref();
      const exitCode = await exited;
      abortSignal?.throwIfAborted();
      return { exitCode };
    }
    return { pid, ...output, wait, kill };
  }

  async stopAll(): Promise<void> {
    const notes = await readdir(this.#folder).catch(() => []);
    await Promise.all(notes.filter((name) => /^\d+$/.test(name)).map((name) => this.#stop(Number(name))));
  }

  async #stop(pid: number): Promise<void> {
    const note = join(this.#folder, String(pid));
    const [noted, now] = await Promise.all([readFile(note, 'utf8').catch(() => undefined), startTimeOf(pid)]);
    // After a restart of the machine, the id may be another program's.
    if (pid > 1 && noted && now === noted) {
      const deadline = Date.now() + GRACE_MS;
      signalGroup(pid, 'SIGTERM');
      while (signalGroup(pid, 0) && Date.now() < deadline) await sleep(20);
      signalGroup(pid, 'SIGKILL');
    }
    await rm(note, { force: true });
  }
}

/** Node's type for a web stream is not the DOM's, though the object is the same. */
function toWeb(pipe: Readable): ReadableStream<Uint8Array> {
  return Readable.toWeb(pipe) as ReadableStream<Uint8Array>;
}

/** False if the group has no process left. */
function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

/** Empty if there is no such process. Slim Linux images have no `ps`, and macOS has no /proc. */
async function startTimeOf(pid: number): Promise<string> {
  if (process.platform === 'linux') {
    const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
    return stat.slice(stat.lastIndexOf(')') + 2).split(' ')[19] ?? '';
  }
  const env = { PATH: '/bin:/usr/bin', TZ: 'UTC' };
  return new Promise((resolve) =>
    execFile('ps', ['-o', 'lstart=', '-p', String(pid)], { env }, (_, out) => resolve(out.trim())),
  );
}
