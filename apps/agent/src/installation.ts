import type { Configuration } from '@echo/hook-kit';

/** What the agent is given by the command that starts it. */
export interface Installation extends Configuration {
  apiKey: string | undefined;
  version: string;
  /** How the user would type one of echo's commands. */
  commandHint(args: string): string;
}
