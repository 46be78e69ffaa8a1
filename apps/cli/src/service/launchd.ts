import { homedir } from 'node:os';
import { join } from 'node:path';
import { escapeXml, type Launch, type ManagerFor, SERVICE_NAME } from './manager.ts';

export const launchd: ManagerFor = ({ home }) => {
  const path = join(homedir(), 'Library', 'LaunchAgents', `${SERVICE_NAME}.plist`);
  const logs = join(home, 'service.log');
  const domain = `gui/${process.getuid?.()}`;
  const bootOut = { command: ['launchctl', 'bootout', `${domain}/${SERVICE_NAME}`], mayFail: true };
  return {
    path,
    files: (launch) => ({ [path]: plistFor(launch, logs) }),
    leftovers: [],
    start: [bootOut, { command: ['launchctl', 'bootstrap', domain, path] }],
    stop: [bootOut],
    status: { command: ['launchctl', 'print', `${domain}/${SERVICE_NAME}`], running: /state = running/ },
    logs,
  };
};

function plistFor({ node, script, args, variables }: Launch, logs: string): string {
  const text = (value: string): string => `<string>${escapeXml(value)}</string>`;
  const pairs = Object.entries(variables).map(([name, value]) => `<key>${name}</key>${text(value)}`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${text(SERVICE_NAME)}
  <key>ProgramArguments</key><array>${[node, script, ...args].map(text).join('')}</array>
  <key>EnvironmentVariables</key><dict>${pairs.join('')}</dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
  <key>StandardOutPath</key>${text(logs)}
  <key>StandardErrorPath</key>${text(logs)}
</dict>
</plist>
`;
}
