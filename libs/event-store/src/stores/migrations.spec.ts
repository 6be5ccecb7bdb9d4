import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { migrateSqlite } from './migrations';
import { kyselyOn } from './sqlite/dialect';
import { FileHealth } from './sqlite/file-health';
import { tableMigrations } from './table-migrations';

const TABLES = tableMigrations({ dialect: 'sqlite' });
const andThen = (statement: string) => ({
  ...TABLES,
  migrations: { ...TABLES.migrations, '999-later': { up: (db) => sql.raw(statement).execute(db) } },
});

let file, db;
beforeEach(() => {
  file = new Sqlite(':memory:');
  db = kyselyOn(new FileHealth(file, ''));
});
afterEach(() => file.close());

const names = (like: string) =>
  file.prepare('SELECT name FROM sqlite_schema WHERE name LIKE ?').pluck().all(like);

it.each([
  [
    '0.1.0',
    'ALTER TABLE checkpoints DROP mark; DROP INDEX listings_by_item; CREATE INDEX listings_by_stream ON listings (stream)',
  ],
  ['0.2.0', ''],
])('adopts the tables of release %s, with their rows', async (_release, differences) => {
  await migrateSqlite(db, TABLES);
  file.exec(`INSERT INTO checkpoints VALUES ('relay', '7', NULL);
    DROP TABLE table_migrations; DROP TABLE kysely_migration_lock; ${differences}`);
  await migrateSqlite(db, TABLES);
  expect(file.prepare('SELECT * FROM checkpoints').all()).toEqual([
    { subscription: 'relay', position: '7', mark: null },
  ]);
  expect(names('listings_by%')).toEqual(['listings_by_item']);
});

it('writes nothing when none is pending, even after a migration that it does not know', async () => {
  await migrateSqlite(db, andThen('CREATE TABLE later (text)'));
  file.pragma('query_only = ON');
  await expect(migrateSqlite(db, TABLES)).resolves.toBeUndefined();
});

it('leaves nothing of a run that fails', async () => {
  await expect(migrateSqlite(db, andThen('DROP TABLE missing'))).rejects.toMatchObject({
    message: 'no such table: missing',
  });
  expect(names('%')).toEqual([]);
});

it('reports a full disk as the cause', async () => {
  file.pragma('max_page_count = 2');
  await expect(migrateSqlite(db, TABLES)).rejects.toMatchObject({ code: 'SQLITE_FULL' });
});
