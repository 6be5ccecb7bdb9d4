import type { Statement } from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import type { FileHealth } from './file-health';

const STATEMENTS_KEPT = 200;

/** Kysely's own driver compiles each statement anew, and wakes every waiter each time that the connection is free. */
class SqliteDriver implements Driver, DatabaseConnection {
  private readonly statements: LRUCache<string, Statement<unknown[], never>>;
  /** Undefined while nobody has the connection. */
  private waiting?: ((connection: this) => void)[];

  constructor(private readonly file: FileHealth) {
    this.statements = new LRUCache({ max: STATEMENTS_KEPT, memoMethod: (sql) => file.db.prepare(sql) });
  }

  acquireConnection(): Promise<this> {
    return new Promise((resolve) => {
      if (this.waiting) this.waiting.push(resolve);
      else {
        this.waiting = [];
        resolve(this);
      }
    });
  }

  releaseConnection(): Promise<void> {
    const next = this.waiting?.shift();
    if (next) next(this);
    else this.waiting = undefined;
    return Promise.resolve();
  }

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const result = this.file.watch((): QueryResult<Row> => {
      const statement = this.statements.memo(sql);
      return statement.reader
        ? { rows: statement.all(parameters) }
        : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    });
    return Promise.resolve(result);
  }

  streamQuery(): never {
    throw new Error('This driver does not stream');
  }

  beginTransaction = (): Promise<void> => this.run('BEGIN');
  commitTransaction = (): Promise<void> => this.run('COMMIT');
  // SQLite rolls back by itself on a full disk, and the error of a second rollback would hide that cause.
  rollbackTransaction = (): Promise<void> =>
    this.file.db.inTransaction ? this.run('ROLLBACK') : Promise.resolve();
  // The data folder opens and closes the file.
  init = (): Promise<void> => Promise.resolve();
  destroy = (): Promise<void> => Promise.resolve();

  private async run(sql: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(sql));
  }
}

export function kyselyOn<Db>(file: FileHealth): Kysely<Db> {
  return new Kysely<Db>({
    dialect: {
      createDriver: () => new SqliteDriver(file),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
