import {
  chat,
  checkHealth,
  configure,
  type Flags,
  type Installation,
  run,
  serveConsole,
  withExitCode,
} from '@echo/agent';
import { uncheckedConfiguration } from '../configuration.ts';
import { inDist, VERSION } from '../dist.ts';
import { openBrowser } from '../open-browser.ts';
import { commandHint } from '../output.ts';

export type Entry = 'run' | 'chat' | 'web' | 'config';

export async function agent(entry: Entry, flags: Flags & { open?: boolean }, goal?: string): Promise<void> {
  process.exitCode = await withExitCode(() => {
    // The key comes only from the process's environment, never from a file.
    const apiKey = process.env.ECHO_API_KEY?.trim() || undefined;
    const installation: Installation = { ...uncheckedConfiguration(), apiKey, version: VERSION, commandHint };
    if (entry === 'config') return configure(installation);
    if (flags.checkHealth) return checkHealth(flags, installation);
    const open = flags.open ? openBrowser : undefined;
    if (entry === 'web') return serveConsole(flags, installation, { folder: inDist('agent-console'), open });
    return entry === 'run' ? run(goal, flags, installation) : chat(flags, installation);
  });
}
