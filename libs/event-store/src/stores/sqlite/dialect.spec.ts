import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { kyselyOn } from './dialect';
import { FileHealth } from './file-health';

it('reports a full disk as the cause, though SQLite has rolled back by itself', async () => {
  const file = new Sqlite(':memory:').exec('CREATE TABLE notes (text); PRAGMA max_page_count = 4');
  const write = kyselyOn(new FileHealth(file, ''))
    .transaction()
    .execute((db) => sql`INSERT INTO notes VALUES (zeroblob(100000))`.execute(db));
  await expect(write).rejects.toMatchObject({ code: 'SQLITE_FULL' });
  file.close();
});
