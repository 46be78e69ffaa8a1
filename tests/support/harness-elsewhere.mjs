// Another process than the one that started a session: it attaches, approves, prints the reply and stops the session.
import { json } from 'node:stream/consumers';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createAcpxHarness, createLocalSandbox } from '../../dist/lib/acp-harness.js';

const { options, root, sessionId, resumeFrom, approvalId, permissionMode } = await json(process.stdin);
const agent = new HarnessAgent({
  harness: createAcpxHarness(options),
  sandbox: createLocalSandbox({ root }),
  permissionMode,
});
const session = await agent.createSession({ sessionId, resumeFrom });
const toolApprovalContinuations = [{ type: 'tool-approval-response', approvalId, approved: true }];
console.log((await agent.continueGenerate({ session, toolApprovalContinuations })).text);
await session.stop();
