export { ASK_IN_TERMINAL } from './gate.ts';
export { handleGatedHook, handleHook } from './handle-hook.ts';
export { geminiHistory } from './history.ts';
export { gemini } from './integration.ts';
