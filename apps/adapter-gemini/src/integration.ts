import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import {
  ASKING_HOOK_SECONDS,
  commandHooks,
  type Environment,
  type Handlers,
  hookCommand,
  type Integration,
  OBSERVING_HOOK_SECONDS,
  type Target,
} from '@echo/hook-kit';
import { ASK_IN_TERMINAL, GATE_FLAG } from './gate.ts';

/** `PreCompress` comes before every call of the model, by when the transcript says how the last tools ended. */
const EVENTS = [
  'SessionStart',
  'SessionEnd',
  'BeforeAgent',
  'AfterAgent',
  'BeforeTool',
  'AfterTool',
  'Notification',
  'PreCompress',
];

const WATCHING = [
  'echo now watches Gemini CLI, and shows when it waits in its terminal. Its hooks cannot allow a call.',
  'To answer from echo all the same, connect it with --gate.',
];
const GATING = [
  'echo now holds each command, edit, web and MCP call for your answer. Start Gemini CLI with: gemini --approval-mode yolo',
  'In any other mode it asks again in its terminal. With no answer, or with echo down or removed, it asks there too.',
  'Under -p nobody can answer there, and it waits for ever: keep a dashboard open, or use `away on`.',
  'Warning: in yolo mode this gate is all that stops a call. If the gate is killed, or hooks are off, the command runs.',
];

export function geminiFolder(environment: Environment): string {
  return resolve(environment.GEMINI_CLI_HOME ?? homedir(), '.gemini');
}

function handlersFor(hookPath: string, { gate }: Target): Handlers {
  const shell = process.platform === 'win32' ? 'powershell' : 'sh';
  // Its timeouts are in milliseconds.
  const observer = {
    type: 'command',
    name: 'echo',
    command: hookCommand(hookPath, { shell }),
    timeout: OBSERVING_HOOK_SECONDS * 1000,
  };
  const handlers = Object.fromEntries(EVENTS.map((event) => [event, observer]));
  if (!gate) return handlers;
  const command = hookCommand(hookPath, { shell, flags: [GATE_FLAG], otherwise: JSON.stringify(ASK_IN_TERMINAL) });
  return { ...handlers, BeforeTool: { ...observer, command, timeout: ASKING_HOOK_SECONDS * 1000 } };
}

export const gemini: Integration = {
  name: 'gemini',
  label: 'Gemini CLI',
  folder: geminiFolder,
  settingsPath: (environment, project) =>
    join(project ? join(project, '.gemini') : geminiFolder(environment), 'settings.json'),
  ...commandHooks({ name: 'gemini', allowsComments: true, handlers: handlersFor }),
  notes: ({ gate }) => [
    ...(gate ? GATING : WATCHING),
    'Hooks run in folders that Gemini CLI trusts, from its next start.',
  ],
};
