const UNREACHABLE = 'Check that Postgres is running at ECHO_DATABASE_URL';
const DAMAGED = 'The file is damaged. Stop echo and move it aside with its -wal file, or set DB_PATH to another file';
const NO_DRIVER =
  "SQLite's driver is not built for this Node. Install echo again, and let the script of better-sqlite3 run: " +
  'npm 12 needs --allow-scripts=better-sqlite3, or in a project `npm install-scripts approve better-sqlite3` and `npm rebuild`';

/** Matched against the error's code (SQLite's, Postgres's or the system's), or its message if it has no code. */
const REMEDIES: [code: RegExp, remedy: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'Free some space on its disk'],
  [/^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/, DAMAGED],
  [/^SQLITE_IOERR/, 'Its disk may be full, read-only or failing: free some space, or check the disk'],
  [/^ECHO_FILE_GONE/, 'Save what it holds with `echoctl export`, then restart echo'],
  [/^SQLITE_BUSY/, 'Another program is writing to it: close that program'],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EROFS)/,
    'Let this user write to the file, its -wal and -shm files and its folder, or set DB_PATH',
  ],
  [/^(ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN|08...$|57P0.$|25P03$)/, UNREACHABLE],
  [
    /^(Connection terminated|timeout (exceeded when|expired)|Query read timeout|Client has encountered a conn)/,
    UNREACHABLE,
  ],
  // Postgres gives this code for an unknown user, and also for a connection without the TLS that it requires.
  [/^28000$/, 'Check the user, password and database in ECHO_DATABASE_URL, and whether it needs sslmode=verify-full'],
  [/^(28...$|3D000$|SASL)/, 'Check the user, password and database in ECHO_DATABASE_URL'],
  [
    /^(42501|25006)$/,
    'ECHO_DATABASE_URL must name the primary server, and a user who may create a schema and write to it',
  ],
  [/^55P03$/, 'A replica has frozen while it held the lock: stop it, or end its connection in Postgres'],
  [/^ECHO_OUTDATED$/, 'Until then, use an upgraded replica'],
  [/^53...$/, 'Postgres is short of disk, memory or connections'],
  [
    /^(SELF_SIGNED_CERT|DEPTH_ZERO_SELF|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_|ERR_TLS|The server does not support SSL)/,
    'Check sslmode and sslrootcert in ECHO_DATABASE_URL',
  ],
];

/** What is wrong with the database and how to fix it, or `undefined` if the error is not a storage fault. */
export function explainStorageFault(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = 'code' in error ? String(error.code) : error.message;
  // This error's own message only lists every path that was tried.
  if (/^(Could not locate the bindings file|ERR_DLOPEN_FAILED)/.test(code)) return NO_DRIVER;
  const remedy = REMEDIES.find(([pattern]) => pattern.test(code))?.[1];
  // drizzle wraps some of the driver's errors.
  return remedy ? `${reasonOf(error)}. ${remedy}` : explainStorageFault(error.cause);
}

/** The driver's message. The message of drizzle's wrapper quotes the statement, which contains users' events. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error
    ? reasonOf(error.cause)
    : error.message || ('code' in error ? String(error.code) : error.name);
}

/** The message to show when the server cannot start because of its database. */
export function cannotOpen(path: string, error: unknown): string {
  return `Cannot open the database ${path}: ${explainStorageFault(error) ?? `${reasonOf(error)}. Set DB_PATH to use another file`}.`;
}
