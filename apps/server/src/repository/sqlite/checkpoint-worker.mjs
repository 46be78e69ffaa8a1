// Plain JavaScript, because Node loads this file as it is, beside the source and beside the bundle alike.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

const database = new Sqlite(workerData, { fileMustExist: true });

parentPort?.on('message', (/** @type {'checkpoint' | 'close'} */ order) => {
  if (order === 'checkpoint') {
    database.pragma('wal_checkpoint(PASSIVE)');
  } else {
    database.close();
    parentPort?.close();
  }
});
