import {
  type Answer,
  DEFAULT_TIMEOUT_SECONDS,
  type FormQuestion,
  type HumanInTheLoop,
  type JsonObject,
  oneLine,
  redactText,
  type Tool,
} from '@echo/envelope';
import type { Ask } from '@echo/hook-kit';
import { envelopeFor, type Origin } from './origin.ts';
import { asId, asObject, asObjects, asText } from './payload.ts';

/** The hook's own timeout in the settings must outlast this. */
export const REQUEST_TIMEOUT_SECONDS: number = DEFAULT_TIMEOUT_SECONDS;
const LEASE_SECONDS = 15;
/** A sub-agent's prompt is not shown in the terminal until its hook has ended. */
const HIDDEN_PROMPT_SECONDS = 30;
/** With no terminal the call is refused once the hook ends, so it is worth a longer wait. */
const NO_TERMINAL_SECONDS = 600;

export interface Situation {
  tool: Tool;
  hasTerminal: boolean;
  /** What the person must know that the input and the diff do not show. */
  warning?: string;
}

/** The request for a `PermissionRequest` payload, and what is reported if nobody answers it. */
export function questionFor(
  payload: JsonObject,
  origin: Origin,
  situation: Situation,
): Pick<Ask, 'request' | 'handedBack'> {
  const { tool, hasTerminal, warning } = situation;
  const input = asObject(payload.tool_input);
  const hiddenPrompt = payload.agent_id ? HIDDEN_PROMPT_SECONDS : undefined;
  const human_in_the_loop: HumanInTheLoop = {
    ...whatIsAsked(tool, input),
    callback: { kind: 'polling' },
    timeout: REQUEST_TIMEOUT_SECONDS,
    lease: LEASE_SECONDS,
    hand_back_after: hasTerminal ? hiddenPrompt : NO_TERMINAL_SECONDS,
  };
  const plan = tool.name === 'ExitPlanMode' ? asText(input.plan) : undefined;
  const request = envelopeFor(payload, origin, {
    event_type: 'hitl.request',
    text: plan ?? warning,
    tool: { ...tool, input: payload.tool_input },
  });
  const subject = tool.command ?? tool.paths?.[0];
  const handedBack = envelopeFor(payload, origin, {
    event_type: 'notification',
    waiting: hasTerminal,
    text: oneLine(redactText([human_in_the_loop.question, subject].filter(Boolean).join(' ')), 500),
    tool: { ...tool, diff: undefined },
  });
  return { request: { ...request, human_in_the_loop }, handedBack };
}

function whatIsAsked({ name }: Tool, input: JsonObject): Pick<HumanInTheLoop, 'type' | 'question' | 'questions'> {
  if (name === 'ExitPlanMode') return { type: 'permission', question: 'Go ahead with this plan?' };
  if (name !== 'AskUserQuestion') return { type: 'permission', question: `Allow ${name}?` };
  const questions = asObjects(input.questions).map(toFormQuestion);
  return { type: 'form', question: questions[0]?.question ?? 'Claude has a question', questions };
}

function toFormQuestion({ question, options, multiSelect }: JsonObject, index: number): FormQuestion {
  const choices = asObjects(options).flatMap(({ label, description }) => {
    const text = asText(label);
    return text ? [{ id: choiceId(text), label: text, description: asText(description) }] : [];
  });
  return {
    id: questionId(index),
    question: asText(question) ?? '?',
    choices: choices.length > 0 ? choices : undefined,
    multiple: multiSelect === true,
  };
}

const questionId = (index: number): string => `q${index + 1}`;
/** As it will read once it has been redacted, so that a pick can be traced back to its option. */
const choiceId = (label: string): string => asId(redactText(label)) ?? label;

/** What to print for a person's answer. It is built from the payload, never from the redacted request. */
export function decisionFor(payload: JsonObject, answer: Answer): JsonObject | undefined {
  const decision = decide(payload, answer);
  return decision && { hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } };
}

function decide({ tool_name, tool_input }: JsonObject, answer: Answer): JsonObject | undefined {
  if (answer.permission === false) {
    const by = answer.responded_by ? ` by ${answer.responded_by}` : '';
    return { behavior: 'deny', message: answer.reason?.trim() ? answer.reason : `Denied${by} in echo.` };
  }
  // Claude Code ignores an allow of these two tools unless it comes with `updatedInput`.
  const input = asObject(tool_input);
  if (tool_name === 'AskUserQuestion') {
    const answers = answer.answers && pickedLabels(input, answer.answers);
    return answers && { behavior: 'allow', updatedInput: { ...input, answers } };
  }
  if (answer.permission !== true) return undefined;
  return tool_name === 'ExitPlanMode' ? { behavior: 'allow', updatedInput: input } : { behavior: 'allow' };
}

function pickedLabels(input: JsonObject, answers: Record<string, string[]>): JsonObject {
  const entries = asObjects(input.questions).map(({ question, options }, index) => {
    const labels = asObjects(options).flatMap(({ label }) => asText(label) ?? []);
    const picks = (answers[questionId(index)] ?? []).map(
      (pick) => labels.find((label) => choiceId(label) === pick) ?? pick,
    );
    return [String(question), picks.join(', ')];
  });
  return Object.fromEntries(entries);
}
