// The mod: it runs inside Claude Code, with no Node and no DOM. The build bundles this folder into one file.
import { type Engine, hostOf, type On } from './engine.ts';
import { EventRoute } from './event-route.ts';
import { type ModSettings, STOPPED } from './protocol.ts';
import { RelayLink } from './relay-link.ts';
import { Steering } from './steering.ts';
import { Watcher } from './watcher.ts';

/** `connect` declares this at the top of the installed file. */
declare const ECHO_SETTINGS: ModSettings;

interface Parts {
  link: RelayLink;
  route: EventRoute;
  watcher: Watcher;
  steering: Steering;
}

let parts: Parts | undefined;

/** Only a hook is given `$`, so the first hook makes the parts. */
function partsFor($: Engine): Parts {
  parts ??= makeParts($);
  void parts.link.renewSign();
  return parts;
}

function makeParts($: Engine): Parts {
  const host = hostOf($);
  const link = new RelayLink(host, ECHO_SETTINGS);
  const route = new EventRoute(host, link);
  const watcher = new Watcher(host, link, route);
  return { link, route, watcher, steering: new Steering(host, link, watcher) };
}

/** If a hook throws, Claude Code skips it and carries on. No hook here answers a permission check. */
export function register(on: On): void {
  parts = undefined;
  on('classic.*', ($, e, next) => {
    const { watcher, steering } = partsFor($);
    const name = next.event.replace('classic.', '');
    if (name === 'UserPromptSubmit' && steering.isCancelled(e)) return { block: STOPPED };
    return watcher.onHookEvent(name, e, () => next(e));
  });
  on('tool.check', async ($, e, next) => {
    await partsFor($).watcher.releaseCall(e.tool_use_id, e.agentId);
    return next(e);
  });
  on('session.start', async ($, e, next) => {
    const { link, steering } = partsFor($);
    link.isInteractive = e.isInteractive === true;
    if (link.isInteractive) $.clock.after(0, () => steering.poll());
    else await link.greet();
    return next(e);
  });
  on('session.end', async ($, e, next) => {
    const { route } = partsFor($);
    await (e.reason === 'unload' ? route.close() : route.flush());
    return next(e);
  });
  on('session.stop', ($, e, next) => {
    partsFor($).link.setDropsMessages(true);
    return next(e);
  });
  on('command.run', ($, e, next) => {
    partsFor($).link.setDropsMessages(false);
    return next(e);
  });
  on('session.state', async ($, e, next) => {
    const { link, watcher } = partsFor($);
    if (e.status !== 'idle') link.setDropsMessages(false);
    await watcher.onState(e);
    return next(e);
  });
  on('session.measure', async ($, e, next) => {
    await partsFor($).watcher.measure();
    return next(e);
  });
  on('turn.start', async ($, e, next) => {
    if (e.agentId !== undefined) return next(e);
    const { watcher, steering } = partsFor($);
    steering.onTurnStart(String(e.turnId));
    await watcher.onTurnStart();
    return next(e);
  });
  on('turn.complete', ($, e, next) => {
    partsFor($).steering.onTurnEnd(String(e.turnId));
    return next(e);
  });
  on('prompt.submit', ($, e, next) => (partsFor($).steering.isNewsOfStop(e) ? { drop: STOPPED } : next(e)));
}
