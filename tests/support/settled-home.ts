import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newMachine, start } from './echoctl.ts';

const SETTINGS = {
  '.claude/settings.json':
    '{\r\n\t"model": "opus",\r\n\t"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]}\r\n}',
  '.codex/config.toml': 'model = "gpt-5.5"\n',
  '.gemini/settings.json': '// Mine\n{ "theme": "dark" }\n',
  '.config/opencode/opencode.json': '{}\n',
  'shop/README.md': 'A project\n',
};

export function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

/** Every file and folder, with its content. */
export function contentsOf(folder, except = /^$/) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => !except.test(name));
  const read = (path) => (lstatSync(path).isFile() ? readFileSync(path, 'latin1') : null);
  return Object.fromEntries(names.map((name) => [name, read(join(folder, name))]));
}

/** A machine on which all four agents have been used, and whose shell has no variable of echo's. */
export async function settledMachine(variables) {
  const machine = await newMachine({ ECHO_URL: undefined, ...variables });
  const at = (path) => join(machine.home, path);
  for (const [path, content] of Object.entries(SETTINGS)) write(at(path), content);

  /** Runs Claude Code's hook as its settings have it. */
  function runHook(payload, env) {
    const { hooks } = JSON.parse(readFileSync(at('.claude/settings.json'), 'utf8'));
    const input = JSON.stringify({
      session_id: 's1',
      cwd: at('shop'),
      hook_event_name: 'UserPromptSubmit',
      ...payload,
    });
    return start('/bin/sh', ['-c', hooks.UserPromptSubmit[0].hooks[0].command], {
      input,
      env: { ...machine.env, ...env },
    }).done;
  }
  return { ...machine, at, runHook };
}
