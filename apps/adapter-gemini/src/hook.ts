// The standalone hook. It is bundled as CommonJS, which starts faster, and `connect` copies it to ECHO_HOME/hooks.
import { homeOfHook, runHook } from '@echo/hook-kit';
import { ASK_IN_TERMINAL, GATE_FLAG } from './gate.ts';
import { handleGatedHook, handleHook } from './handle-hook.ts';

const defaultHome = homeOfHook(process.argv[1] ?? '');
if (process.argv.includes(GATE_FLAG)) runHook(handleGatedHook, { defaultHome, otherwise: ASK_IN_TERMINAL });
else runHook(handleHook, { defaultHome });
