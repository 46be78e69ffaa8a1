// The standalone hook. It is bundled as CommonJS, which starts faster, and `connect` copies it to ECHO_HOME/hooks.
import { homeOfHook, runHook } from '@echo/hook-kit';
import { handleHook } from './handle-hook.ts';

runHook({ handler: handleHook, defaultHome: homeOfHook(process.argv[1] ?? '') });
