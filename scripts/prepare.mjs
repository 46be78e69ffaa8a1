import { installAndBuild } from './lib/set-up.mjs';

// npm runs this to install echo from git. pnpm runs it after every install, our own included, where it must not loop.
const isPnpmInstall =
  process.env.npm_lifecycle_event === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm');
if (!isPnpmInstall) await installAndBuild();
