const DAMAGED = 'The file is damaged. Stop echo and move it aside with its -wal file, or set DB_PATH to another file';

/** By the start of SQLite's or the system's code. */
const REMEDIES: [code: RegExp, remedy: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'Free some space on its disk'],
  [/^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/, DAMAGED],
  [/^SQLITE_IOERR/, 'Its disk may be full, read-only or failing: free some space, or check the disk'],
  [/^SQLITE_BUSY/, 'Another program is writing to it: close that program'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EROFS)/, 'Let this user write to the file and its folder, or set DB_PATH'],
];

/** What the database suffers from and how to mend it, or `undefined` for an error that is not the storage's. */
export function explainStorageFault(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = 'code' in error ? String(error.code) : '';
  const remedy = REMEDIES.find(([pattern]) => pattern.test(code))?.[1];
  // drizzle wraps some of the driver's errors.
  return remedy ? `${error.message}. ${remedy}` : explainStorageFault(error.cause);
}

/** The whole message for a start that the database has stopped. */
export function cannotOpen(path: string, error: unknown): string {
  const reason = error instanceof Error ? error.message : error;
  return `Cannot open the database ${path}: ${explainStorageFault(error) ?? `${reason}. Set DB_PATH to use another file`}.`;
}
