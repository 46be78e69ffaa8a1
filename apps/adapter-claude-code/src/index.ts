export { handleHook } from './handle-hook.ts';
export { claudeCodeHistory } from './history.ts';
export { claudeCode } from './integration.ts';
