import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { FileHealth } from './file-health';

const STATEMENTS_KEPT = 200;

function watchedStatement(file: FileHealth, sql: string): SqliteStatement {
  const statement = file.watch(() => file.db.prepare(sql));
  return {
    reader: statement.reader,
    all: (values) => file.watch(() => statement.all(values)),
    run: (values) => file.watch(() => statement.run(values)),
    iterate: (values) => statement.iterate(values),
  };
}

/** Kysely on one file, with each statement compiled once and each failure reported to the file's health. */
export function kyselyOn<Db>(file: FileHealth): Kysely<Db> {
  const statements = new LRUCache<string, SqliteStatement>({
    max: STATEMENTS_KEPT,
    memoMethod: (sql) => watchedStatement(file, sql),
  });
  const database: SqliteDatabase = {
    prepare: (sql) => statements.memo(sql),
    // SQLite rolls back by itself on a full disk. Kysely must see that, or a second rollback would hide the cause.
    get inTransaction() {
      return file.db.inTransaction;
    },
    // The data folder closes the file.
    close: () => undefined,
  };
  return new Kysely<Db>({ dialect: new SqliteDialect({ database }) });
}
