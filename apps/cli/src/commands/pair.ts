import { ownerEndpointFor, type RemoteOptions } from '../configuration.ts';
import { invite, printInvitation } from '../lan/invitation.ts';
import { print, printJson } from '../output.ts';

export async function pair(options: RemoteOptions & { local?: boolean }): Promise<void> {
  const invitation = await invite(ownerEndpointFor(options), options.local);
  if (options.json) printJson(invitation);
  else if (options.local) print(invitation.url);
  else printInvitation(invitation);
}
