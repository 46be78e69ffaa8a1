// Plain JavaScript, because Node loads this file as it is, beside the source and beside the bundle alike.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

const database = new Sqlite(workerData, { fileMustExist: true });

parentPort?.on(
  'message',
  (/** @type {{ order: 'checkpoint' | 'vacuum' | 'close', replies?: true }} */ { order, replies }) => {
    if (order === 'checkpoint') {
      database.pragma('wal_checkpoint(PASSIVE)');
    } else if (order === 'vacuum') {
      try {
        database.exec('pragma auto_vacuum = INCREMENTAL; vacuum');
      } catch (error) {
        // The driver's own error loses its message on the way to the other thread.
        throw new Error(String(error));
      }
    } else {
      database.close();
      parentPort?.close();
    }
    if (replies) parentPort?.postMessage('done');
  },
);
