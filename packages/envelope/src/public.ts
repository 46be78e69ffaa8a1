// `echo-workroom/envelope`. Whatever is exported here is a promise to every later release.
export { isAllowed } from './answer.ts';
export { EVENT_TYPES, type EventType, type ToolKind } from './event-types.ts';
export { redact } from './redact.ts';
export type { Answer, Envelope, HumanInTheLoop, Outcome, StoredEvent, StoredRequest, Tool, Usage } from './types.ts';
export { type Validation, validateEnvelope } from './validate.ts';
