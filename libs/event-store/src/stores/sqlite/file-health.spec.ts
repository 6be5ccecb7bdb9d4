import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DataFolder } from './data-folder';
import { FileHealth } from './file-health';

let path;
beforeEach(() => (path = mkdtempSync(join(tmpdir(), 'redress-health-'))));
afterEach(() => rmSync(path, { recursive: true }));

/** Answers the file as it was. */
function zeroRootOf(file, table) {
  const db = new Sqlite(file);
  const { pageno, pgsize } = db.prepare('SELECT * FROM dbstat WHERE name = ?').get(table);
  db.close();
  const sound = readFileSync(file);
  writeFileSync(file, Buffer.from(sound).fill(0, (pageno - 1) * pgsize, pageno * pgsize));
  return sound;
}

it.each([
  ['keys', 'customer_keys', ({ keys }) => keys.selectFrom('customer_keys').selectAll().execute()],
  ['events', 'payments_events', ({ events }) => events.readAll(undefined, 1)],
  [
    'payments',
    'parked_events',
    ({ tables }) =>
      tables.insertInto('parked_events').values({ stream: 's', revision: 0, cause: '' }).execute(),
  ],
])('remembers damage that was met in %s.sqlite', async (name, table, use) => {
  const made = new DataFolder(path);
  await made.storageOf('payments');
  made.close();
  zeroRootOf(join(path, `${name}.sqlite`), table);
  const folder = new DataFolder(path);
  const storage = await folder.storageOf('payments');
  await expect(async () => use(storage)).rejects.toMatchObject({ code: 'SQLITE_CORRUPT' });
  for (let i = 0; i < 2; i++) expect(storage.check).toThrow(`${name}.sqlite is damaged`);
  folder.close();
});

it('forgets damage that is mended, and does not apply the write that met it', () => {
  const file = join(path, 'notes.sqlite');
  new Sqlite(file).exec('CREATE TABLE notes (text)').close();
  const sound = zeroRootOf(file, 'notes');
  const db = new Sqlite(file);
  const health = new FileHealth(db, '');
  expect(() => health.watch(() => db.exec("INSERT INTO notes VALUES ('refused')"))).toThrow();
  expect(() => health.check()).toThrow('damaged');
  writeFileSync(file, sound);
  db.pragma('shrink_memory');
  health.check();
  expect(db.prepare('SELECT * FROM notes').all()).toEqual([]);
  db.close();
});
