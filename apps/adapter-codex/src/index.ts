export { handleHook } from './handle-hook.ts';
export { codexHistory } from './history.ts';
export { codex } from './integration.ts';
