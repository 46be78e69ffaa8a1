import { isObject, type JsonObject, type Usage } from '@echo/envelope';
import { asCount } from '@echo/hook-kit';

/** The tokens of one turn, from the result of its prompt. */
export function usageOf({ usage }: JsonObject): Usage | undefined {
  if (!isObject(usage)) return undefined;
  const [input_tokens = 0, output = 0, cache_read_tokens = 0, cache_write_tokens = 0, thought = 0, total = 0] = [
    usage.inputTokens,
    usage.outputTokens,
    usage.cachedReadTokens,
    usage.cachedWriteTokens,
    usage.thoughtTokens,
    usage.totalTokens,
  ].map(asCount);
  // Agents differ on whether output includes thought, and only their total tells.
  const isThoughtApart = total >= input_tokens + output + cache_read_tokens + cache_write_tokens + thought;
  return {
    input_tokens,
    output_tokens: isThoughtApart ? output + thought : output,
    cache_read_tokens,
    cache_write_tokens,
  };
}
