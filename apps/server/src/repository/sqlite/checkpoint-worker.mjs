// Plain JavaScript, because Node loads this file as it is, beside the source and beside the bundle alike.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

/**
 * The driver's own error loses its message on the way to the other thread.
 * @template T
 * @param {() => T} work
 * @returns {T}
 */
function withPlainError(work) {
  try {
    return work();
  } catch (error) {
    throw error instanceof Sqlite.SqliteError ? Object.assign(new Error(error.message), { code: error.code }) : error;
  }
}

const database = withPlainError(() => new Sqlite(workerData, { fileMustExist: true }));

parentPort?.on(
  'message',
  (/** @type {{ order: 'checkpoint' | 'vacuum' | 'close', replies?: true }} */ { order, replies }) => {
    if (order === 'checkpoint') {
      withPlainError(() => database.pragma('wal_checkpoint(PASSIVE)'));
    } else if (order === 'vacuum') {
      withPlainError(() => database.exec('pragma auto_vacuum = INCREMENTAL; vacuum'));
    } else {
      database.close();
      parentPort?.close();
    }
    if (replies) parentPort?.postMessage('done');
  },
);
