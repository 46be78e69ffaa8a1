import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { asObject } from '@echo/envelope';
import {
  ASKING_HOOK_SECONDS,
  commandHooks,
  type Environment,
  findGitBash,
  type Handlers,
  hookCommand,
  type Integration,
  listRecords,
  OBSERVING_HOOK_SECONDS,
  pipeableHookCommand,
  readJsonObject,
  type SetupProblem,
  system,
  type Target,
} from '@echo/hook-kit';
import { BACKGROUND_EVENTS, OBSERVED_EVENTS } from './mod/protocol.ts';
import {
  installModFiles,
  MARKETPLACE,
  modFolder,
  outdatedModFiles,
  PLUGIN_ID,
  refreshModFiles,
  removeModFiles,
} from './mod-files.ts';
import { guarded } from './mod-guard.ts';

/** The mod needs a Unix socket and `sh`. */
function hasMod(): boolean {
  return system().hasUnixSockets;
}
const WITHOUT_MOD = 'Without it, echo cannot send a prompt, and watching is slower, because each hook starts Node.';

export function claudeFolder(environment: Environment): string {
  return resolve(environment.CLAUDE_CONFIG_DIR ?? join(homedir(), '.claude'));
}

/** The mod never answers `PermissionRequest`, so that hook's command is never the guarded one. */
export function handlersFor(command: string, observingCommand = command): Handlers {
  const observer = { type: 'command', command: observingCommand, timeout: OBSERVING_HOOK_SECONDS };
  const handlerOf = (event: string): Handlers[string] =>
    BACKGROUND_EVENTS.includes(event) ? { ...observer, async: true } : observer;
  return {
    ...Object.fromEntries(OBSERVED_EVENTS.map((event) => [event, handlerOf(event)])),
    PermissionRequest: { ...observer, command, timeout: ASKING_HOOK_SECONDS },
  };
}

/** Git Bash may be missing, and Cursor and Copilot CLI run these commands in PowerShell whatever `shell` says. */
function powerShellHandlers(hookPath: string): Handlers {
  const handlers = Object.entries(handlersFor(pipeableHookCommand(hookPath)));
  return Object.fromEntries(handlers.map(([event, handler]) => [event, { ...handler, shell: 'powershell' }]));
}

const hooks = commandHooks({
  name: 'claude-code',
  handlers(hookPath, { home }) {
    if (system().shell === 'powershell') return powerShellHandlers(hookPath);
    const command = hookCommand(hookPath);
    return handlersFor(command, guarded(command, home));
  },
  earlierHandlers: (hookPath) =>
    system().shell === 'sh' || findGitBash(process.env) ? handlersFor(hookCommand(hookPath)) : undefined,
  // These are the two settings that `claude plugin marketplace add` and `claude plugin install` write.
  members: ({ home }) =>
    hasMod()
      ? [
          {
            container: 'extraKnownMarketplaces',
            key: MARKETPLACE,
            value: { source: { source: 'directory', path: modFolder(home) } },
          },
          { container: 'enabledPlugins', key: PLUGIN_ID, value: true, isDefault: true },
        ]
      : [],
});

function modProblems(target: Target): SetupProblem[] {
  const { settingsPath } = target;
  const reconnect = `Run \`echoctl connect claude-code\` again, with --project if that file is a project's.`;
  const problem = (text: string, fix: string): SetupProblem[] => [
    { text: `${text} ${WITHOUT_MOD}`, fix, isPartial: true },
  ];
  if (hooks.planConnect(target).changed) return problem(`${settingsPath} lacks echo's mod.`, reconnect);
  if (asObject(readJsonObject(settingsPath).enabledPlugins)[PLUGIN_ID] === false)
    return problem(`${settingsPath} turns echo's mod off.`, `Set "${PLUGIN_ID}" to true there.`);
  if (outdatedModFiles(target).length === 0) return [];
  return problem(
    `The mod in ${modFolder(target.home)} is missing or out of date.`,
    'Run `echoctl connect claude-code`.',
  );
}

export const integration: Integration = {
  folder: claudeFolder,
  settingsPath(environment, project) {
    // A project's settings.json is usually committed, and the command holds paths of this machine.
    if (project) return join(project, '.claude', 'settings.local.json');
    return join(claudeFolder(environment), 'settings.json');
  },
  ...hooks,
  planConnect(target) {
    const plan = hooks.planConnect(target);
    if (!hasMod()) return plan;
    return {
      ...plan,
      addition: `${plan.addition} and a mod`,
      details: [...plan.details, `${'The mod'.padEnd(18)} ${PLUGIN_ID}, from ${modFolder(target.home)}`],
      apply() {
        installModFiles(target);
        plan.apply();
      },
    };
  },
  planDisconnect(target) {
    const { changed, apply } = hooks.planDisconnect(target);
    return {
      changed,
      apply() {
        apply();
        if (listRecords(target.home).some(({ agent }) => agent === 'claude-code')) return;
        removeModFiles(target.home, [dirname(target.settingsPath), claudeFolder(process.env)]);
      },
    };
  },
  refreshFiles: refreshModFiles,
  addOn(target) {
    if (!hasMod() || modProblems(target).length > 0) return undefined;
    const fix = `${WITHOUT_MOD} Restart Claude Code, upgrade it if it is old, and see /plugin in it.`;
    return { part: 'mod', fix, replacesHooks: true };
  },
  setupProblems(target, environment) {
    const { settingsPath } = target;
    // The most specific file that has the setting decides.
    const folders = [join(process.cwd(), '.claude'), dirname(settingsPath), claudeFolder(environment)];
    const paths = folders.flatMap((folder) =>
      ['settings.local.json', 'settings.json'].map((name) => join(folder, name)),
    );
    const path = paths.find((each) => 'disableAllHooks' in readJsonObject(each));
    if (!path || !readJsonObject(path).disableAllHooks) return hasMod() ? modProblems(target) : [];
    return [{ text: `${path} has "disableAllHooks", so nothing will appear.`, fix: 'Remove that setting.' }];
  },
  notes: ({ settingsPath }) => [
    ...(readJsonObject(settingsPath).disableAllHooks
      ? ['That file has "disableAllHooks", so nothing will appear until you remove it.']
      : []),
    'Claude Code may start in auto mode, where it rarely asks for permission.',
    'To be asked, start it with: claude --permission-mode default',
  ],
};
