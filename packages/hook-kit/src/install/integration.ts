import type { Environment } from '../configuration.ts';
import type { HookEntry } from './hook-entries.ts';
import type { HookFolders } from './hook-files.ts';

/** How echo is added to one kind of agent, and taken out again. */
export interface Integration {
  /** As in `echoctl connect <name>`. */
  name: string;
  /** The `agent_kind` of its events, where that is not its name. */
  kind?: string;
  label: string;
  /** The agent's own folder, which exists once it has been used. */
  folder(environment: Environment): string;
  /** The file that connecting changes: the user's, or a project's. */
  settingsPath(environment: Environment, project?: string): string;
  /** The name of what it runs, among the built hooks and in `ECHO_HOME/hooks`. */
  file: string;
  planConnect(target: Target): Connection;
  planDisconnect(target: Target): Change;
  /** echo's hooks in the settings, in order. An agent that loads a plugin has none. */
  entries(target: Target): HookEntry[];
  /** The shell in which it runs their commands on Windows. */
  windowsShell?: 'powershell';
  /** What keeps the agent from running hooks that are there. */
  hindrances?(target: Target, environment: Environment): Hindrance[];
  /** What the user should know once connected. */
  notes(target: Target): string[];
  /** A protection that the settings have now, which the user must be told of if a change takes it away. */
  safeguard?(target: Target): string | undefined;
}

export interface Hindrance {
  text: string;
  fix: string;
  /** It holds only in some folders, or may not hold at all. */
  isPartial?: boolean;
}

export interface Target extends HookFolders {
  settingsPath: string;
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
