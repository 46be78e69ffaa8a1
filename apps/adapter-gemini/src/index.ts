export { gatingHook, watchingHook } from './handle-hook.ts';
export { geminiHistory } from './history.ts';
export { gemini } from './integration.ts';
