// What the mod and the relay say to each other. A running session keeps its mod through an upgrade of echo, so a field
// may be added here, but none may change its meaning.
import type { Command, CommandResult, JsonObject } from '@echo/envelope';

/** `connect` writes these into the mod's file. */
export interface ModSettings {
  socketPath: string;
  /** The relay puts this in every reply. The socket may be under /tmp, where another user could listen in its place. */
  secret: string;
  /** The shell line that runs the hook, for an event that the relay has failed to take. */
  hookCommand: string;
  /** Follows the process id in `ECHO_MOD`, so that the mod silences only the hooks of its own `ECHO_HOME`. */
  guardSuffix: string;
  /** The file that tells `doctor` that the mod runs. */
  signPath: string;
}

/** The Claude Code process in which the mod runs. */
export type Agent = {
  pid: number;
  /** The host and namespace in which `pid` is valid. */
  pidNamespace: string;
  isInteractive: boolean;
  /** After a person stops a turn in the terminal, Claude Code drops every plugin's message until they enter something. */
  dropsMessages?: boolean;
  /** The start of the mod's secret. A session keeps its mod after `disconnect`, and this shows that the mod is gone. */
  installId: string;
  /** The variables that a hook would read. */
  environment: Record<string, string | undefined>;
};

/** The mod adds this to a hook's payload, as `echo_mod`. The relay and the hook then make the same events from it. */
export type Stamp = { id: string; at: number };

/** The body of every call. `report` has `payloads`, or an earlier mod's one `payload`. `result` has an `id` and a `result`. */
export type RelayCall = {
  agent: Agent;
  payloads?: JsonObject[];
  payload?: JsonObject;
  id?: number;
  result?: CommandResult;
  /** How long the relay may hold a `poll`. */
  waitMs?: number;
};

export type RelayReply = {
  secret: string;
  /** Whether the mod should send the next event to the relay. If not, the command hooks report it. */
  takesEvents: boolean;
  /** How many payloads the relay has spooled. An earlier relay does not say, and knows no `payloads`. */
  reported?: number;
  /** In the reply to `poll`. */
  command?: Command;
};

/** The reason that the terminal shows after a stop. */
export const STOPPED: string = 'Stopped from echo';

/** The `hook_event_name` of each payload that the mod makes up, for what no hook reports. */
export const MOD_EVENTS = {
  turnStart: 'echo.turn-start',
  turnEnd: 'echo.turn-end',
  waiting: 'echo.waiting',
  subagentStopped: 'echo.subagent-stopped',
  measure: 'echo.measure',
} as const;

/** Never `WorktreeCreate` or `WorktreeRemove`: a hook on those replaces Claude Code's own handling of worktrees. */
export const OBSERVED_EVENTS: string[] = [
  'SessionStart',
  'SessionEnd',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionDenied',
  'PostToolUse',
  'PostToolUseFailure',
  'PostToolBatch',
  'Notification',
  'Stop',
  'StopFailure',
  'Interrupt',
  'SubagentStart',
  'SubagentStop',
  'PreCompact',
  'PostCompact',
];

/** These hooks end their call. They leave a note, so that the `PostToolBatch` that follows does not end it again. */
export const ENDS_BEFORE_BATCH: string[] = ['PostToolUse', 'PostToolUseFailure', 'PermissionDenied'];

/**
 * The hooks that Claude Code does not wait for, and kills when it exits. The other hooks stay in the foreground,
 * because they come only once a turn or must leave a note before the next step.
 */
export const BACKGROUND_EVENTS: string[] = [...ENDS_BEFORE_BATCH, 'PostToolBatch'];
