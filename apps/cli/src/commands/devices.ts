import { makeVisible } from '@echo/envelope';
import type { Device } from '@echo/server';
import { formatDuration } from '@echo/sessions';
import { ownerEndpointFor, type RemoteOptions } from '../configuration.ts';
import { commandHint, paint, print, printJson, printToStderr } from '../output.ts';

export async function devices(options: RemoteOptions): Promise<void> {
  const reply = await ownerEndpointFor(options).call<{ devices: Device[] }>('GET', '/internal/devices');
  if (options.json) return printJson({ devices: reply.devices });
  if (reply.devices.length === 0) return print('No device is paired.');
  const ago = (time: number): string => `${formatDuration(Date.now() - time)} ago`;
  for (const { id, name, paired_at, last_seen_at } of reply.devices) {
    const times = `paired ${ago(paired_at)}, last seen ${ago(last_seen_at)}`;
    print(`${id}  ${paint('bold', makeVisible(name))}  ${paint('dim', times)}`);
  }
  printToStderr(`To revoke one: ${commandHint('unpair <id>')}`);
}

export async function unpair(id: string | undefined, options: RemoteOptions & { all?: boolean }): Promise<void> {
  if (options.all ? id !== undefined : !/^\d+$/.test(id ?? '')) {
    throw new Error(`Give either a device's number from \`${commandHint('devices')}\`, or --all.`);
  }
  const path = options.all ? '/internal/devices' : `/internal/devices/${id}`;
  const reply = await ownerEndpointFor(options).call<{ revoked: Device[] }>('DELETE', path);
  if (options.json) return printJson(reply);
  if (reply.revoked.length === 0) print('No device was paired.');
  for (const { name } of reply.revoked) print(`Revoked ${makeVisible(name)}.`);
}
