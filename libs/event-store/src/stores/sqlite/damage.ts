import Sqlite, { type Database } from 'better-sqlite3';
import { isCorruption } from '../../read-model/corruption';
import { READ_MODEL_SUBSCRIPTION } from '../../read-model/read-model';

/** Answers the message of the damage that `work` met, if it met any. */
function tryOn(file: string, work: (db: Database) => string | undefined): string | undefined {
  const db = new Sqlite(file, { fileMustExist: true, timeout: 30_000 });
  try {
    return work(db);
  } catch (error) {
    if (isCorruption(error)) return error.message;
    throw error;
  } finally {
    db.close();
  }
}

/** The first fault in a database file's structure. It reads the whole file. */
export const damageIn = (file: string): string | undefined =>
  tryOn(file, (db) => {
    const verdict = String(db.pragma('integrity_check(1)', { simple: true }));
    return verdict === 'ok' ? undefined : verdict.split('\n').at(-1);
  });

/**
 * Gives a service's file an empty read model, and answers the damage that is left. The file itself must stay: it also
 * holds the relay's checkpoint and the sandbox's books. SQLite can neither empty nor drop a table with a damaged
 * page, so the table is struck from the schema, and `VACUUM` leaves its pages behind.
 */
export function discardReadModel(file: string): string | undefined {
  const failure = tryOn(file, (db) => {
    db.unsafeMode(true);
    db.transaction(() => {
      const definitions = db
        .prepare<[], string>(
          "SELECT sql FROM sqlite_schema WHERE tbl_name = 'listings' AND sql NOT NULL ORDER BY type DESC",
        )
        .pluck()
        .all();
      db.pragma('writable_schema = ON');
      db.exec("DELETE FROM sqlite_schema WHERE tbl_name = 'listings'");
      db.pragma('writable_schema = RESET');
      for (const definition of definitions) db.exec(definition);
      db.prepare('DELETE FROM checkpoints WHERE subscription = ?').run(READ_MODEL_SUBSCRIPTION);
    }).immediate();
    db.exec('VACUUM');
    return undefined;
  });
  return failure ?? damageIn(file);
}
