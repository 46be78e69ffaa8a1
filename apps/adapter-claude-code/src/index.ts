export { handleHook } from './handle-hook.ts';
export { claudeCode } from './integration.ts';
