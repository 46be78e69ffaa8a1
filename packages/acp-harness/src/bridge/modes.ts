import type { HarnessV1PermissionMode } from '@ai-sdk/harness';
import { type Call, commandOf } from '@echo/acp';

const READING = ['read', 'search', 'think'];
const KINDS = { 'allow-reads': READING, 'allow-edits': [...READING, 'edit', 'delete', 'move'] };

/** By the kind that the agent states. A call with no kind, or with a shell command whatever its kind, is asked about. */
export function isAllowedByMode(mode: HarnessV1PermissionMode, call: Call): boolean {
  if (mode === 'allow-all') return true;
  return commandOf(call) === undefined && KINDS[mode].includes(String(call.fields.kind));
}
