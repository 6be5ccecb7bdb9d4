import { basename } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { isCorruption } from '../../read-model/corruption';

const UNWRITABLE = /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/;
/** More than the largest append. A smaller write could fit in the room that a failed one left. */
const PROBE_BYTES = 2 ** 20;

/** Remembers that a file was damaged or took no write, and finds out by itself when that is over. */
export class FileHealth {
  private damage?: { cause: string; work: () => unknown };
  private writeFailure?: string;

  /** `remedy` tells an operator what to do about damage. */
  constructor(
    readonly db: Database,
    private readonly remedy: string,
  ) {}

  /** `work` may be run again, in a transaction that is rolled back. */
  watch<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (isCorruption(error)) this.damage ??= { cause: error.message, work };
      else if (error instanceof Sqlite.SqliteError && UNWRITABLE.test(error.code))
        this.writeFailure = `${error.code}: ${error.message}`;
      throw error;
    }
  }

  /** Throws the cause while it lasts. It tries the file itself, since a server that is not ready gets no requests. */
  check(): void {
    // A transaction that is open is someone else's, and the next check will do.
    if (!this.db.inTransaction) {
      if (this.damage && !this.meetsDamage(this.damage.work)) this.damage = undefined;
      if (this.writeFailure && this.takesWrites()) this.writeFailure = undefined;
    }
    const file = basename(this.db.name);
    if (this.damage) throw new Error(`${file} is damaged (${this.damage.cause}). ${this.remedy}`);
    if (this.writeFailure)
      throw new Error(`${file} cannot be written (${this.writeFailure}). Check the disk and its free space.`);
  }

  private meetsDamage(work: () => unknown): boolean {
    try {
      this.db.exec('BEGIN');
      work();
      return false;
    } catch (error) {
      return isCorruption(error);
    } finally {
      if (this.db.inTransaction) this.db.exec('ROLLBACK');
    }
  }

  private takesWrites(): boolean {
    const probe = `CREATE TABLE write_probe AS SELECT zeroblob(${PROBE_BYTES}); DROP TABLE write_probe`;
    try {
      this.db.transaction(() => this.db.exec(probe)).immediate();
      return true;
    } catch {
      return false;
    }
  }
}
