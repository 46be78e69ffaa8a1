import { join } from 'node:path';
import type { Environment } from '../home.ts';
import { digest } from '../session-folder.ts';

/** How echo is added to one kind of agent, and taken out again. */
export interface Integration {
  /** As in `echoctl connect <name>`. */
  name: string;
  label: string;
  /** The agent's own folder, which exists once it has been used. */
  folder(environment: Environment): string;
  /** The file that connecting changes: the user's, or a project's. */
  settingsPath(environment: Environment, project?: string): string;
  planConnect(target: Target): Connection;
  planDisconnect(target: Target): Change;
  /** What the user should know once connected. */
  notes(target: Target): string[];
  /** A protection that the settings have now, which the user must be told of if a change takes it away. */
  safeguard?(target: Target): string | undefined;
}

export interface Target {
  settingsPath: string;
  home: string;
  /** The folder of built hooks, from which the agent's is copied to `ECHO_HOME/hooks`. */
  bundledHooks: string;
  /** Hold tool calls for an answer, where the agent has no permission hook. Unset keeps it as it is. */
  gate?: boolean;
}

export interface Change {
  changed: boolean;
  /** Nothing is written until this is called. */
  apply(): void;
}

export interface Connection extends Change {
  /** Such as "12 hooks". */
  addition: string;
  /** The lines that a dry run shows. */
  details: string[];
}

/** Each connection leaves a record of what was there before it, so that disconnecting removes only what it added. */
export function recordPath({ home, settingsPath }: Target): string {
  return join(home, 'connections', `${digest(settingsPath)}.json`);
}
