// Exits with an error if the SQLite driver does not load under this version of Node.
import { createRequire } from 'node:module';

createRequire(import.meta.url)('better-sqlite3')(':memory:').close();
