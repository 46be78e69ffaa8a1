import { runProxy } from '@echo/adapter-acp';
import type { Configuration } from '@echo/hook-kit';
import { uncheckedConfiguration } from '../configuration.ts';
import { messageOf, progress } from '../output.ts';

export function acp([command = '', ...args]: string[]): Promise<never> {
  return runProxy(command, args, readableConfiguration());
}

/** No trouble of echo's may keep an editor from its agent. */
function readableConfiguration(): Configuration | undefined {
  try {
    return uncheckedConfiguration();
  } catch (error) {
    progress(`echo will not see this agent: ${messageOf(error)}`);
    return undefined;
  }
}
