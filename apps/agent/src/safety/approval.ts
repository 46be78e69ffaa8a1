import type { Risk } from '@echo/envelope';
import type { ToolUse } from '../events.ts';

export interface ApprovalRequest {
  tool: ToolUse;
  risks: Risk[];
  /** Why it is asked, where the call does not show that. */
  reason?: string;
}

export interface Decision {
  isAllowed: boolean;
  /** Completes "Allowed …", such as "in the terminal". */
  by: string;
  reason?: string;
}

/** One place where a person can be asked. It gives up with `undefined`, and takes its question back on `over`. */
export type Approver = (request: ApprovalRequest, over: AbortSignal) => Promise<Decision | undefined>;

const UNANSWERED: Decision = { isAllowed: false, by: 'because nobody could be asked' };

/** The first answer wins. No answer, or a failure, is a no. */
export async function askEveryone(
  approvers: Approver[],
  request: ApprovalRequest,
  signal: AbortSignal,
): Promise<Decision> {
  const settled = new AbortController();
  const over = AbortSignal.any([signal, settled.signal]);
  const asking = approvers.map(async (ask) => (await ask(request, over)) ?? Promise.reject());
  const decision = await Promise.any(asking).catch(() => UNANSWERED);
  settled.abort();
  return decision;
}
