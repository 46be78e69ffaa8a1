import { DEFAULT_TIMEOUT_SECONDS } from '@echo/envelope';

export const OBSERVING_HOOK_SECONDS: number = 10;
/** A hook's timeout must outlast the request that it waits on. */
export const ASKING_HOOK_SECONDS: number = DEFAULT_TIMEOUT_SECONDS + 60;

export interface CommandOptions {
  /** `sh` on Windows is Git Bash. */
  shell?: 'sh' | 'powershell';
  /** Plain words, which need no quoting. */
  flags?: string[];
  /** Printed if the hook cannot be run, dies, or prints anything but a JSON object. */
  otherwise?: string;
  nodePath?: string;
  platform?: NodeJS.Platform;
}

/** If the hook or Node has been removed, the command succeeds all the same: an error would alarm or block the agent. */
export function hookCommand(hookPath: string, options: CommandOptions = {}): string {
  const { shell = 'sh', flags = [], otherwise, nodePath = process.execPath, platform = process.platform } = options;
  const quote = shell === 'sh' ? quoteForSh : quoteForPowerShell;
  // Forward slashes work on Windows too, and need no escaping.
  const [node, hook] = [nodePath, hookPath].map((path) =>
    quote(platform === 'win32' ? path.replaceAll('\\', '/') : path),
  );
  const run = [node, hook, ...flags].join(' ');

  // A script that NODE_OPTIONS preloads could print, and what a hook prints is taken for its decision.
  if (shell === 'sh') {
    const isThere = `[ -x ${node} ] && [ -f ${hook} ]`;
    if (!otherwise) return `${isThere} && NODE_OPTIONS= exec ${run}; exit 0`;
    const reply = `reply=$(${isThere} && NODE_OPTIONS= ECHO_AGENT_PID=$PPID ${run})`;
    return `${reply}; case "$reply" in '{'*'}') printf '%s' "$reply";; *) echo ${quote(otherwise)};; esac`;
  }
  const isThere = `(Test-Path -LiteralPath ${node}) -and (Test-Path -LiteralPath ${hook})`;
  const reply = `$env:NODE_OPTIONS = ''; $reply = if (${isThere}) { & ${run} }`;
  return `${reply}; ${otherwise ? `if ("$reply" -like '{*}') { $reply } else { ${quote(otherwise)} }` : '$reply'}; exit 0`;
}

function quoteForSh(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** PowerShell takes typographic single quotes for plain ones. */
function quoteForPowerShell(word: string): string {
  return `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
}
