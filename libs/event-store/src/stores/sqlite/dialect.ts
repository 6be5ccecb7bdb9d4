import type { Database, Statement } from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';

const STATEMENTS_KEPT = 200;

/** Kysely has SQLite compile each statement anew, so this hands it the one from last time. */
export function kyselyOn<Db>(database: Database): Kysely<Db> {
  const statements = new LRUCache<string, Statement>({
    max: STATEMENTS_KEPT,
    memoMethod: (sql) => database.prepare(sql),
  });
  const caching = { prepare: (sql: string) => statements.memo(sql), close: () => database.close() };
  return new Kysely<Db>({ dialect: new SqliteDialect({ database: caching }) });
}
