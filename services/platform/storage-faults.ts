/** SQLite's, the system's and PostgreSQL's codes for a full disk. */
const FULL_CODES = /^(SQLITE_FULL|ENOSPC|53100)$/;

const DOWN_CODES = [
  /^SQLITE_BUSY/,
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH)$/,
  // The name of a container that has stopped no longer resolves.
  /^(ENOTFOUND|EAI_AGAIN)$/,
  // PostgreSQL: a lost connection, a shutdown or a start, and too many connections.
  /^(08...|57P0.|53300)$/,
];

/** The `pg` driver gives its own errors no code. */
const DOWN_MESSAGES = /^Connection terminated|^timeout exceeded|is not queryable$/;

export function isStorageFull(error: unknown): boolean {
  return FULL_CODES.test(Object(error).code);
}

/** The database is at fault and not the query, which may or may not have been committed. */
export function isStorageDown(error: unknown): boolean {
  const { code, message } = Object(error);
  return code ? DOWN_CODES.some((codes) => codes.test(code)) : DOWN_MESSAGES.test(message);
}
