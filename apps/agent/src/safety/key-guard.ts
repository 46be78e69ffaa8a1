import type { AgentEvent, Emit } from '../events.ts';
import { withoutKey } from './secrets.ts';

/** Takes the key out of every event: a provider may quote it, and a person may paste it. */
export function guardKey(apiKey: string | undefined, emit: Emit): Emit {
  /** Words that could be the start of the key wait for the next ones. */
  let held: (AgentEvent & { type: 'delta' }) | undefined;
  return (event) => {
    const before = held;
    held = undefined;
    const goesOn = event.type === 'delta' && event.kind === before?.kind;
    if (before && !goesOn) emit(before);
    if (event.type !== 'delta')
      return emit(JSON.parse(withoutKey(JSON.stringify(event), apiKey && JSON.stringify(apiKey).slice(1, -1))));

    const text = withoutKey((goesOn ? before.text : '') + event.text, apiKey);
    let end = Math.max(text.length - (apiKey?.length ?? 0), 0);
    while (end < text.length && !apiKey?.startsWith(text.slice(end))) end += 1;
    if (end < text.length) held = { ...event, text: text.slice(end) };
    if (end > 0) emit({ ...event, text: text.slice(0, end) });
  };
}
