import { chat, configure, type Flags, type Installation, run, withExitCode } from '@echo/agent';
import { uncheckedConfiguration } from '../configuration.ts';
import { VERSION } from '../dist.ts';
import { commandHint } from '../output.ts';

export async function agent(entry: 'run' | 'chat' | 'config', flags: Flags, goal?: string): Promise<void> {
  process.exitCode = await withExitCode(() => {
    // From the process alone: the key is never read from a file.
    const apiKey = process.env.ECHO_API_KEY?.trim() || undefined;
    const installation: Installation = { ...uncheckedConfiguration(), apiKey, version: VERSION, commandHint };
    if (entry === 'config') return configure(installation);
    return entry === 'run' ? run(goal, flags, installation) : chat(flags, installation);
  });
}
