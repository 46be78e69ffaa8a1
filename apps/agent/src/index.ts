export { serveConsole } from './console/serve.ts';
export type { Installation } from './installation.ts';
export { configure } from './settings/wizard.ts';
export { chat } from './terminal/chat.ts';
export { withExitCode } from './terminal/exit-codes.ts';
export { checkHealth } from './terminal/health.ts';
export { run } from './terminal/run.ts';
export type { Flags } from './terminal/start.ts';
