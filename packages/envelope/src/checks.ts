/** One link between an agent and the room, as `doctor` and the empty dashboard report it. */
export interface Check {
  link:
    | 'settings'
    | 'server'
    | 'token'
    | 'hooks'
    | 'trust'
    | 'version'
    | 'round_trip'
    | 'events'
    | 'spool'
    | 'database'
    | 'service';
  /** Such as "Server" or "Claude Code". */
  subject: string;
  status: 'ok' | 'warning' | 'broken';
  text: string;
  /** What to do about it, in words. */
  fix?: string;
  /** What to run. */
  command?: string;
}
