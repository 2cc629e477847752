import { createRequire } from 'node:module';
import type * as Library from 'kysely';

// Its ES build is 280 files, each a round trip to the TypeScript loader's thread: over a third of a service's start.
const library: typeof Library = createRequire(import.meta.url)('kysely');

export const { CompiledQuery, Kysely, Migrator, PostgresDialect, SqliteDialect, SqliteDriver, sql } = library;
export type Kysely<Tables> = Library.Kysely<Tables>;
