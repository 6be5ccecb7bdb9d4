// A data folder as text: one SQL file for each database, with a line for each row.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import Sqlite from 'better-sqlite3';

const namesIn = (folder: string, extension: string): string[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith(extension))
    .map((file) => parse(file).name);

function* statementsOf(db: Sqlite.Database): Generator<string> {
  yield `PRAGMA user_version = ${db.pragma('user_version', { simple: true })}`;
  const schema = db.prepare('SELECT type, name, sql FROM sqlite_schema WHERE sql IS NOT NULL').all();
  for (const { type, name, sql } of schema) {
    yield sql;
    if (type !== 'table') continue;
    const values = db.pragma(`table_info(${name})`).map((column) => `quote("${column.name}")`);
    for (const row of db.prepare(`SELECT ${values} FROM ${name}`).raw().all())
      yield `INSERT INTO ${name} VALUES (${row.join()})`;
  }
}

export function dump(dataFolder: string, fixture: string): void {
  for (const name of namesIn(dataFolder, '.sqlite')) {
    const db = new Sqlite(join(dataFolder, `${name}.sqlite`));
    writeFileSync(join(fixture, `${name}.sql`), ['BEGIN', ...statementsOf(db), 'COMMIT;\n'].join(';\n'));
    db.close();
  }
}

export function restore(fixture: string, dataFolder: string): void {
  for (const name of namesIn(fixture, '.sql')) {
    const statements = readFileSync(join(fixture, `${name}.sql`), 'utf8');
    new Sqlite(join(dataFolder, `${name}.sqlite`)).exec(statements).close();
  }
}
