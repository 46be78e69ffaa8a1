import { isObject, tryParseJson } from '@echo/envelope';
import { asObject, asText } from '@echo/hook-kit';
import type { ToolCall } from '../providers/provider.ts';

/**
 * The calls that a small model has printed as text. They count only if the reply is nothing else, or tags them: JSON
 * in the middle of an explanation is an example.
 */
export function printedCalls(text: string, toolNames: string[]): ToolCall[] {
  const tagged = text.split('<tool_call>').slice(1);
  const bare = text.trim().replace(/^```\w*\n|\n?```$/g, '');
  const printed = (tagged.length > 0 ? tagged.map((part) => part.split('</tool_call>')[0] ?? '') : [bare]).flatMap(
    tryParseJson,
  );
  const calls = printed.flatMap((value): ToolCall[] => {
    const fields = asObject(asObject(value).function ?? value);
    const name = asText(fields.name) ?? asText(fields.tool);
    const input = fields.arguments ?? fields.parameters;
    // With arguments, an unknown name is a call too, and the model should hear that it is unknown.
    if (!name || !(toolNames.includes(name) || isObject(fields.arguments))) return [];
    return [{ id: '', name, arguments: asText(input) ?? JSON.stringify(input ?? {}) }];
  });
  return calls.length === printed.length ? calls : [];
}
