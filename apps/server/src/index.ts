export { isLoopback } from './access/addresses.ts';
export type { Device } from './pairing/device-store.ts';
export { readLanSettings } from './pairing/lan-settings.ts';
export { IN_MEMORY } from './repository/sqlite/open-database.ts';
export { readServerSettings, type ServerSettings } from './settings.ts';
export { StartError } from './start-error.ts';
export { type RunningServer, startServer } from './start-server.ts';
