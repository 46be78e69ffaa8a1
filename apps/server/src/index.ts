export { isLoopback } from './access/addresses.ts';
export { IN_MEMORY } from './repository/sqlite/open-database.ts';
export { readServerSettings } from './settings.ts';
export { StartError } from './start-error.ts';
export { type RunningServer, startServer } from './start-server.ts';
