import type { Database, Statement } from 'better-sqlite3';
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

const STATEMENTS_KEPT = 200;

/** Kysely's own driver compiles each statement anew, and wakes every waiter each time that the connection is free. */
class SqliteDriver implements Driver, DatabaseConnection {
  private readonly statements: LRUCache<string, Statement<unknown[], never>>;
  /** Undefined while nobody has the connection. */
  private waiting?: ((connection: this) => void)[];

  constructor(database: Database) {
    this.statements = new LRUCache({ max: STATEMENTS_KEPT, memoMethod: (sql) => database.prepare(sql) });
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
    const statement = this.statements.memo(sql);
    return Promise.resolve(
      statement.reader
        ? { rows: statement.all(parameters) }
        : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) },
    );
  }

  streamQuery(): never {
    throw new Error('This driver does not stream');
  }

  beginTransaction = (): Promise<void> => this.run('BEGIN');
  commitTransaction = (): Promise<void> => this.run('COMMIT');
  rollbackTransaction = (): Promise<void> => this.run('ROLLBACK');
  // The data folder opens and closes the file.
  init = (): Promise<void> => Promise.resolve();
  destroy = (): Promise<void> => Promise.resolve();

  private async run(sql: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(sql));
  }
}

export function kyselyOn<Db>(database: Database): Kysely<Db> {
  return new Kysely<Db>({
    dialect: {
      createDriver: () => new SqliteDriver(database),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
