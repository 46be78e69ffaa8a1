export { ATTENTION_LASTS, turnAttention, unseenTurn } from './attention.ts';
export { describeSession } from './describe.ts';
export { describeEvent, describeOutcome, requestDetails } from './describe-event.ts';
export { describeSessionUsage } from './describe-usage.ts';
export { type FileChange, fileChanges, isAgentsPlan } from './file-changes.ts';
export { foldEvent } from './fold.ts';
export { MAX_ALERTS } from './fold-alerts.ts';
export { openCallOf } from './fold-calls.ts';
export { turnMark } from './fold-steering.ts';
export { testResultOf } from './fold-tests.ts';
export { type MessageUsage, messageAfter } from './fold-usage.ts';
export { isFromTranscript, isReplaceable } from './imported.ts';
export { hasEnded, isBusy, isInTurn, liveUntil, nextChangeAt, QUIET_AFTER, RETIRE_AFTER } from './lifetime.ts';
export { isRunningLow, limitName, NEAR_LIMIT_PERCENT, NEARLY_FULL, resetTime } from './limits.ts';
export {
  notificationTitle,
  TURN_WORDS,
  type TurnResult,
  terminalPromptWords,
  visibleLine,
  warningOf,
} from './notification-words.ts';
export { describeRequest, formatBytes, formatDuration, requestSubject, toolSubject } from './phrases.ts';
export { markdownAsLine } from './plain-text.ts';
export { type Price, priceOf, repriced } from './prices.ts';
export { Recording } from './recording.ts';
export { type Attendance, arrivesTooLate, endsRequest, handBackAt, type RequestScope } from './requests.ts';
export { stampOf } from './stamp.ts';
export { type CommandState, type SessionState, STATE_VERSION } from './state.ts';
export type * from './stats.ts';
export { successorOf } from './successor.ts';
export {
  hooksTrustedUntil,
  isTelemetry,
  SIDE_CALL_SUFFIX,
  TELEMETRY_PREFIX,
  withoutDuplicateTelemetry,
} from './telemetry.ts';
export { splitTier } from './tiers.ts';
export * from './types.ts';
export { addUsage, NO_USAGE, roundCost, subtractUsage, totalTokens } from './usage.ts';
export { describeObstacle, isStoppedInTerminal, type Obstacle, whyNotAble } from './why-not-able.ts';
export { MAX_FILE_KEYS } from './work-effect.ts';
