import pg from 'pg';
import type { Logger } from 'pino';
import { type Kysely, sql } from './kysely.ts';

const POOL_SIZE = 8;
export const CONNECT_MILLISECONDS = 5000;

/** `bigint` columns and counts arrive as numbers, as they do from SQLite. None comes near 2^53. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

export function createPool(url: string, log: Logger): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_MILLISECONDS,
    types,
  });
  // Without listeners, a database restart is an uncaught exception. Queries under way fail by themselves.
  pool.on('error', (error) => log.warn({ reason: error.message }, 'database connection lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

/** Locks in sorted order, so that two transactions cannot deadlock. The locks end with the transaction. */
export async function takeAdvisoryLocks<Tables>(transaction: Kysely<Tables>, keys: string[]): Promise<void> {
  const sorted = [...new Set(keys)].sort();
  await sql`select pg_advisory_xact_lock(hashtextextended(key, 0)) from unnest(${sorted}::text[]) as key`.execute(
    transaction,
  );
}
