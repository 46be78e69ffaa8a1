import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@echo/envelope/testing';
import { expect } from 'vitest';
import { startChatModel } from './chat-model.ts';
import { newMachine, ROOT, start } from './echoctl.ts';
import { startInTerminal } from './terminal.ts';

export const OPENCODE = join(
  ROOT,
  `tests/agents/node_modules/opencode-${process.platform}-${process.arch}/bin/opencode`,
);

/** A machine with the real OpenCode on it, connected by `echoctl connect`, and a project called shop. */
export async function machineWithOpenCode(script, permission, ...connectFlags) {
  const echoHome = join(temporaryFolder(), `zoë's "echo" #1 100%`);
  const machine = await newMachine({ ECHO_HOME: echoHome });
  const model = await startChatModel(script);
  const project = join(machine.home, 'shop');
  mkdirSync(project);
  expect((await machine.echoctl('connect', 'opencode', '--url', machine.url, ...connectFlags)).code).toBe(0);

  const options = { baseURL: `${model.url}/v1`, apiKey: 'not-a-key-only-for-the-scripted-model' };
  const models = {
    demo: { cost: { input: 10, output: 100, cache_read: 1 } },
    large: { limit: { context: 100_000, output: 1000 } },
  };
  const settings = {
    autoupdate: false,
    share: 'disabled',
    snapshot: false,
    enabled_providers: ['scripted'],
    model: 'scripted/demo',
    provider: { scripted: { npm: '@ai-sdk/openai-compatible', options, models } },
    permission,
  };
  writeFileSync(join(machine.home, '.config/opencode/opencode.json'), JSON.stringify(settings));

  // The plugin must find its home from its loader, and the server from what `connect` saved.
  const { ECHO_URL, ECHO_HOME, ...clean } = machine.env;
  const variables = {
    TMPDIR: machine.home,
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
    // OpenCode installs its plugin types from npm at every start.
    npm_config_offline: 'true',
    // In a short session, Bun's optimising compiler costs more than it saves.
    BUN_JSC_useDFGJIT: '0',
  };
  const env = { ...clean, ...variables };
  return {
    ...machine,
    variables,
    agentEnv: env,
    echoHome,
    model,
    project,
    headless: (...words) => start(OPENCODE, ['run', ...words], { cwd: project, env }),
    interactive: (...flags) => startInTerminal(OPENCODE, flags, { cwd: project, env }),
  };
}
