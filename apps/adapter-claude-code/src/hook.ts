// The standalone hook. It is bundled as CommonJS, which starts faster, and `connect` copies it to ECHO_HOME/hooks.
import { basename, dirname } from 'node:path';
import { runHook } from '@echo/hook-kit';
import { handleHook } from './handle-hook.ts';

// Its own place tells it ECHO_HOME, so that the agent's environment need not.
const folder = dirname(process.argv[1] ?? '');
runHook(handleHook, basename(folder) === 'hooks' ? dirname(folder) : undefined);
