import type { Migration } from 'kysely';
import type pg from 'pg';
import { type Logger, pino } from 'pino';
import { prepareDataFolder } from './data-folder.ts';
import { Kysely, Migrator, PostgresDialect, sql } from './kysely.ts';
import { createPool, takeAdvisoryLocks } from './postgres.ts';
import type { Settings } from './settings.ts';
import { sqliteDialect, sqlitePath } from './sqlite.ts';
import { reasonOf, StartupError } from './startup-error.ts';

/**
 * Steps by name, run in alphabetical order; a released step never changes. Tables are named `<service>_…`, since
 * PostgreSQL holds all services. Columns are `text`, `integer` or `bigint`, which behave alike in both databases.
 */
export type Migrations = Record<string, Migration>;

export interface Database<Tables> {
  kysely: Kysely<Tables>;
  /** Present on PostgreSQL, where other processes may share the data. */
  pool: pg.Pool | undefined;
  /** Keeps other transactions off these keys until this one ends. On SQLite, every transaction already runs alone. */
  lock(transaction: Kysely<Tables>, keys: string[]): Promise<void>;
  close(): Promise<void>;
}

export async function migrate<Tables>(kysely: Kysely<Tables>, owner: string, migrations: Migrations): Promise<void> {
  const { error } = await new Migrator({
    db: kysely,
    provider: { getMigrations: async () => migrations },
    migrationTableName: `${owner}_migration`,
    migrationLockTableName: `${owner}_migration_lock`,
  }).migrateToLatest();
  const unknownStep = /previously executed migration (\S+) is missing/.exec(String(error))?.[1];
  if (unknownStep) throw new Error(`a newer release wrote it (${unknownStep}). Run that release, or restore a backup.`);
  if (error) throw error;
}

export async function ping<Tables>({ kysely }: Database<Tables>): Promise<void> {
  await sql`select 1`.execute(kysely);
}

function connect<Tables>(settings: Settings, service: string, log: Logger): Database<Tables> {
  const pool = settings.databaseUrl ? createPool(settings.databaseUrl, log) : undefined;
  const dialect = pool ? new PostgresDialect({ pool }) : sqliteDialect(sqlitePath(settings.dataFolder, service));
  const kysely = new Kysely<Tables>({ dialect });
  return { kysely, pool, lock: pool ? takeAdvisoryLocks : async () => undefined, close: () => kysely.destroy() };
}

/** Opens a service's database and brings it up to date. Commands may call it while the server runs. */
export async function openDatabase<Tables>(
  settings: Settings,
  service: string,
  migrations: Migrations,
  log: Logger = pino({ level: 'silent' }),
): Promise<Database<Tables>> {
  if (!settings.databaseUrl) prepareDataFolder(settings.dataFolder);
  let database: Database<Tables> | undefined;
  try {
    database = connect<Tables>(settings, service, log);
    await migrate(database.kysely, service, migrations);
    return database;
  } catch (error) {
    await database?.close();
    const place = settings.databaseUrl ? 'at DATABASE_URL' : sqlitePath(settings.dataFolder, service);
    throw new StartupError(`Cannot open the ${service} database ${place}: ${reasonOf(error)}`);
  }
}
