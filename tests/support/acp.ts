import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable, Writable } from 'node:stream';
import { client, ndJsonStream } from '@agentclientprotocol/sdk';
import { ROOT } from './echoctl.ts';

export const SCRIPTED_AGENT = [process.execPath, join(ROOT, 'tests/support/acp-agent.mjs')];
export const CLAUDE_AGENT = [process.execPath, join(ROOT, 'tests/agents/node_modules/.bin/claude-agent-acp')];

/** The options that the scripted agent has been given as answers, in order. */
export function answersIn(folder) {
  const path = join(folder, 'answers');
  return existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : [];
}

/** An editor on the official SDK, with a session open in a repository called shop. `prompts` are those on screen. */
export async function openEditor(machine, command = SCRIPTED_AGENT, env = {}) {
  const project = join(machine.home, 'shop');
  execFileSync('git', ['init', '-q', '-b', 'main', project], { env: machine.env });
  const proxy = machine.spawnEchoctl(['acp', '--', ...command], { input: null, env });
  const [updates, prompts] = [[], []];
  const output = proxy.child.stdout.pipe(new PassThrough());
  const { agent } = client({ name: 'editor' })
    .onNotification('session/update', ({ params }) => void updates.push(params.update))
    .onRequest('session/request_permission', ({ params, signal }) => {
      return new Promise((resolve, reject) => {
        const close = () => prompts.splice(prompts.indexOf(prompt), 1);
        const pick = (kind) => {
          const { optionId } = params.options.find((option) => option.kind === kind);
          resolve(close() && { outcome: { outcome: 'selected', optionId } });
        };
        const prompt = { ...params, pick };
        prompts.push(prompt);
        signal.addEventListener('abort', () => prompts.includes(prompt) && reject(close() && signal.reason));
      });
    })
    .connect(ndJsonStream(Writable.toWeb(proxy.child.stdin), Readable.toWeb(output)));
  await agent.request('initialize', { protocolVersion: 1 });
  const { sessionId } = await agent.request('session/new', { cwd: project, mcpServers: [] });
  const prompt = (text) => agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] });
  return { proxy, agent, project, sessionId, updates, prompts, prompt };
}
