import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Launch, type ManagerFor, SERVICE_NAME } from './manager.ts';

const UNIT = `${SERVICE_NAME}.service`;
const systemctl = (...args: string[]): string[] => ['systemctl', '--user', ...args];

export const systemd: ManagerFor = ({ environment }) => {
  const folder = join(environment.XDG_CONFIG_HOME ?? join(homedir(), '.config'), 'systemd', 'user');
  const path = join(folder, UNIT);
  return {
    path,
    files: (launch) => ({ [path]: unitFor(launch) }),
    leftovers: [join(folder, 'default.target.wants', UNIT)],
    start: [systemctl('daemon-reload'), systemctl('enable', UNIT), systemctl('restart', UNIT)].map((command) => ({
      command,
    })),
    stop: [{ command: systemctl('disable', '--now', UNIT), mayFail: true }],
    status: { command: systemctl('is-active', UNIT), running: /^active/ },
    logs: `\`journalctl --user -u ${SERVICE_NAME}\``,
  };
};

function unitFor({ node, script, args, variables }: Launch): string {
  const words = [node, script, ...args].map((word) => quote(word).replaceAll('$', '$$$$'));
  return `[Unit]
Description=echo, the workroom for coding agents
ConditionPathExists=${script.replaceAll('%', '%%')}

[Service]
# Through env, because systemd refuses quotes and the like in the path of the program itself.
ExecStart=/usr/bin/env ${words.join(' ')}
${Object.entries(variables)
  .map(([name, value]) => `Environment=${quote(`${name}=${value}`)}`)
  .join('\n')}
Restart=on-failure
RestartSec=10

[Install]
WantedBy=default.target
`;
}

function quote(word: string): string {
  return `"${word.replace(/["\\]/g, '\\$&').replaceAll('%', '%%')}"`;
}
