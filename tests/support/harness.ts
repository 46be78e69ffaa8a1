import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { temporaryFolder } from '@echo/envelope/testing';
import { jsonSchema, tool } from 'ai';
import { expect, onTestFinished } from 'vitest';
import { createAcpxHarness, createLocalSandbox } from '../../dist/lib/acp-harness.js';
import { SCRIPTED_AGENT } from './acp.ts';
import { ROOT, start } from './echoctl.ts';

export const weather = tool({
  description: 'The weather in a city',
  inputSchema: jsonSchema({ type: 'object', properties: { city: { type: 'string' } }, required: ['city'] }),
  execute: async ({ city }) => ({ city, sky: 'overcast' }),
});

/** A folder for sandboxes, below the agents that the tests have installed, so that no recipe installs them again. */
export function sandboxRoot() {
  const root = temporaryFolder();
  symlinkSync(join(ROOT, 'tests/agents/node_modules'), join(root, 'node_modules'));
  return root;
}

/** A session in a local sandbox, which is destroyed with the test. `harness` has the options of the adapter. */
export async function startHarness({ harness = {}, root = sandboxRoot(), ...settings } = {}) {
  const options = { agent: { command: SCRIPTED_AGENT }, ...harness };
  const sandbox = createLocalSandbox({ root });
  const agent = new HarnessAgent({ harness: createAcpxHarness(options), sandbox, ...settings });
  const session = await agent.createSession();
  const { sessionId } = session;
  const box = await sandbox.resumeSession({ sessionId });
  onTestFinished(() => box.destroy());

  const work = join(box.defaultWorkingDirectory, `acpx-${sessionId}`);
  // The bridge is the one process that the sandbox has been left with.
  const bridge = () => ({
    pid: readdirSync(join(root, 'sessions', sessionId, 'processes'))
      .map(Number)
      .find(isRunning),
  });
  return {
    agent,
    session,
    root,
    work,
    bridge,
    generate: (prompt, more) => agent.generate({ session, prompt, ...more }),
    resume: (resumeFrom) => agent.createSession({ sessionId, resumeFrom: JSON.parse(JSON.stringify(resumeFrom)) }),
    /** With its agent, as the loss of a machine would. */
    async killBridge() {
      const { pid } = bridge();
      process.kill(-pid, 'SIGKILL');
      await expect.poll(() => isRunning(pid)).toBe(false);
    },
    /** Attaches from a program of its own, which approves, and prints what the turn goes on to say. */
    async approveElsewhere(resumeFrom, { approvalId }) {
      const input = JSON.stringify({
        options,
        root,
        sessionId,
        resumeFrom,
        approvalId,
        permissionMode: settings.permissionMode,
      });
      const env = { PATH: process.env.PATH, HOME: root };
      return start(process.execPath, [join(ROOT, 'tests/support/harness-elsewhere.mjs')], { input, env }).done;
    },
  };
}

export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The one approval that a result ends on. */
export function approvalIn({ content, finishReason }) {
  const requests = content.filter(({ type }) => type === 'tool-approval-request');
  expect([finishReason, requests.length]).toEqual(['tool-calls', 1]);
  return requests[0];
}

export function answer(agent, session, { approvalId }, approved) {
  const toolApprovalContinuations = [{ type: 'tool-approval-response', approvalId, approved }];
  return agent.continueGenerate({ session, toolApprovalContinuations });
}

export async function partsOf(result) {
  const parts = [];
  for await (const part of (await result).fullStream) parts.push(part);
  return parts;
}
