// What `echo-workroom/acp-harness` exports. Every name here is kept for good.
export { acpxHarness, createAcpxHarness } from './harness.ts';
export type { AcpAgent, AcpxAuth, AcpxHarnessOptions, McpServer } from './options.ts';
export { createLocalSandbox, type LocalSandboxOptions } from './sandbox/local-sandbox.ts';
