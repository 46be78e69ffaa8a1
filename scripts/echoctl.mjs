// `echoctl` from a checkout: sets up what is stale, then runs the built command in this process, so signals reach it.
import { root } from './lib/run.mjs';
import { installAndBuild } from './lib/set-up.mjs';

await installAndBuild();
process.env.ECHO_CHECKOUT = root;
// npm moves to the checkout, but a relative path means the folder that the user is in.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../dist/echoctl.js', import.meta.url).href);
