// The route that the hooks' script calls. Its body is not JSON, because a shell cannot quote JSON cheaply.
import type { RequestListener } from 'node:http';
import type { ScriptHooks } from '@echo/hook-kit';

export function hookRoute(hooks: ScriptHooks, log: (error: unknown) => void): RequestListener {
  return async (request, response) => {
    const isWaiting = (): boolean => !response.writableEnded && !response.destroyed;
    const reply = (text: string): void => {
      if (isWaiting()) response.end(text);
    };
    try {
      await hooks.run(Buffer.concat(await request.toArray()), { reply, isWaiting });
      if (isWaiting()) response.writeHead(409).end();
    } catch (error) {
      log(error);
      // A status would tell the script that nothing was done, and the Node hook could then repeat the events.
      if (isWaiting()) response.destroy();
    }
  };
}
