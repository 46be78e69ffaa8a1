import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Integration } from '@echo/hook-kit';
import { REQUEST_TIMEOUT_SECONDS } from './permission.ts';

/** Never `WorktreeCreate` or `WorktreeRemove`: a hook on those replaces Claude Code's own handling of worktrees. */
const OBSERVED_EVENTS = [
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
const OBSERVER_TIMEOUT_SECONDS = 10;

export const claudeCode: Integration = {
  name: 'claude-code',
  label: 'Claude Code',
  settingsPath(environment, project) {
    // Not settings.json, which is usually committed: the command holds paths of this machine.
    if (project) return join(project, '.claude', 'settings.local.json');
    return resolve(environment.CLAUDE_CONFIG_DIR ?? join(homedir(), '.claude'), 'settings.json');
  },
  handlers: (command) => ({
    ...Object.fromEntries(
      OBSERVED_EVENTS.map((event) => [event, { type: 'command', command, timeout: OBSERVER_TIMEOUT_SECONDS }]),
    ),
    PermissionRequest: { type: 'command', command, timeout: REQUEST_TIMEOUT_SECONDS + 60 },
  }),
  notes: (settings, path) => [
    ...(settings.disableAllHooks
      ? ['That file has "disableAllHooks", so nothing will appear until you remove it.']
      : []),
    ...(path.endsWith('.local.json') ? ['That file now holds paths of this machine: keep it out of git.'] : []),
    'Claude Code asks nothing in auto mode, which a new install may start in, so echo then has nothing for you to allow.',
    'To be asked, start it with: claude --permission-mode default',
  ],
};
