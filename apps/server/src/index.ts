export { isLoopback } from './access/addresses.ts';
export type { ImportResult } from './import/routes.ts';
export type { PruneProgress, PruneResult } from './prune/pruner.ts';
export type { PrunePreview, Selection } from './prune/selection.ts';
export { IN_MEMORY } from './repository/sqlite/open-database.ts';
export { readServerSettings } from './settings.ts';
export { StartError } from './start-error.ts';
export { type RunningServer, startServer } from './start-server.ts';
