import { clientFor, type RemoteOptions } from '../configuration.ts';
import { print, printJson } from '../output.ts';

export async function away(state: 'on' | 'off' | undefined, options: RemoteOptions): Promise<void> {
  const client = clientFor(options);
  if (state) await client.setAway(state === 'on');
  const isAway = await client.isAway();
  if (options.json) printJson({ away: isAway });
  else if (isAway) print("Away is on: your agents' questions are held for you until they expire.");
  else print('Away is off: an agent that cannot show its own prompt gets its question back when nobody answers here.');
}
