// An agent's questions with options, as a form, and the ids by which its answers come back.
import { asObjects, type FormQuestion, type JsonObject, redactText } from '@echo/envelope';
import { asId, asText } from './payload.ts';

export function toFormQuestion({ question, options, multiple }: JsonObject, index: number): FormQuestion {
  const choices = asObjects(options).flatMap(({ label, description }) => {
    const text = asText(label);
    return text ? [{ id: choiceId(text), label: text, description: asText(description) }] : [];
  });
  return {
    id: questionId(index),
    question: asText(question) ?? '?',
    choices: choices.length > 0 ? choices : undefined,
    multiple: multiple === true,
  };
}

export const questionId = (index: number): string => `q${index + 1}`;
/** As it will read once it has been redacted, so that a pick can be traced back to its option. */
export const choiceId = (label: string): string => asId(redactText(label)) ?? label;
