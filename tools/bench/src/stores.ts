import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sum } from '@redress/contracts';
import Sqlite, { type Database } from 'better-sqlite3';
import { Client } from 'pg';
import type { Scratch } from './contender';

async function sql(url: string, statement: string): Promise<number> {
  const client = new Client(url);
  await client.connect();
  try {
    return Number((await client.query<{ value?: string }>(statement)).rows[0]?.value ?? 0);
  } finally {
    await client.end();
  }
}

export async function withFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'redress-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function withScratch<T>(serverUrl: string, use: (scratch: Scratch) => Promise<T>): Promise<T> {
  const name = `bench_${randomBytes(4).toString('hex')}`;
  await sql(serverUrl, `CREATE DATABASE ${name}`);
  try {
    return await withFolder((folder) => use({ folder, databaseUrl: new URL(name, serverUrl).href }));
  } finally {
    await sql(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`);
  }
}

/** Every commit is fsynced, as in Redress's own log. */
export function durableSqlite(folder: string): Database {
  return new Sqlite(join(folder, 'store.sqlite')).exec(
    'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL',
  );
}

/** Tables and indexes, without write-ahead logs. */
export async function bytesIn({ folder, databaseUrl }: Scratch): Promise<number> {
  const files = readdirSync(folder).filter((name) => name.endsWith('.sqlite'));
  const sizes = files.map((name) => {
    const db = new Sqlite(join(folder, name), { readonly: true });
    const size = db
      .prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
      .pluck()
      .get();
    db.close();
    return Number(size);
  });
  const tables = 'SELECT sum(pg_total_relation_size(relid)) AS value FROM pg_stat_user_tables';
  return sum(sizes) + (await sql(databaseUrl, tables));
}
