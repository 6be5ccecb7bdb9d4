import Sqlite, { type Statement } from 'better-sqlite3';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';

/** Stands around each statement, and may throw before or after it. */
export type Gate = <Result>(writes: boolean, run: () => Result) => Result;

const OPEN: Gate = (_writes, run) => run();

/** Real SQLite, in memory. It outlives a service's crashes, and is wiped between seeds to keep its statements. */
export class TableFile<Db> {
  private readonly database = new Sqlite(':memory:');
  private readonly statements = new Map<string, Statement>();

  connect(gate = OPEN): Kysely<Db> {
    const prepare = (sql: string): SqliteStatement => {
      const statement = this.prepare(sql);
      const writes = !statement.readonly;
      return {
        reader: statement.reader,
        all: (values) => gate(writes, () => statement.all(values)),
        run: (values) => gate(writes, () => statement.run(values)),
        iterate: (values) => gate(writes, () => statement.iterate(values)),
      };
    };
    return new Kysely<Db>({ dialect: new SqliteDialect({ database: { prepare, close: () => undefined } }) });
  }

  column(sql: string): unknown[] {
    return this.prepare(sql).pluck().all();
  }

  /** What a database does when its client dies. */
  rollBack(): void {
    if (this.database.inTransaction) this.database.exec('ROLLBACK');
  }

  wipe(): void {
    this.rollBack();
    for (const table of this.tables()) this.prepare(`DELETE FROM ${table}`).run();
  }

  get isInTransaction(): boolean {
    return this.database.inTransaction;
  }

  /** Answers a function that puts back the rows as they are now. */
  backUp(): () => void {
    const copies = this.tables().map((table) => ({
      table,
      rows: this.prepare(`SELECT * FROM ${table}`).raw().all().filter(Array.isArray),
    }));
    return () => {
      this.wipe();
      for (const { table, rows } of copies)
        for (const row of rows)
          this.prepare(`INSERT INTO ${table} VALUES (${row.map(() => '?').join()})`).run(row);
    };
  }

  /** The record of migrations is left out, since it belongs to the schema, which a wipe keeps. */
  private tables(): string[] {
    return this.column(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE '%migration%'",
    ).map(String);
  }

  private prepare(sql: string): Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
