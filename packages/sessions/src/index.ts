export { describeSession } from './describe.ts';
export { foldEvent } from './fold.ts';
export { liveUntil, nextChangeAt, QUIET_AFTER, RETIRE_AFTER } from './lifetime.ts';
export { describeCall, describeRequest, toolSubject } from './phrases.ts';
export { arrivesTooLate, endsRequest, type RequestTies } from './requests.ts';
export { SessionBook } from './session-book.ts';
export type { SessionState } from './state.ts';
export type * from './types.ts';
export { type MessageUsage, totalTokens } from './usage.ts';
