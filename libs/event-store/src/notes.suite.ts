import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Catalog, StreamKind } from '@redress/contracts';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { DataFolder, Runtime, Streams, type Clock } from '.';

export type Noted = { type: 'Noted'; data: { due?: string; lists?: string[]; personal?: string } };
export type Notes = { id: string; notes: Noted['data'][] };

export const notesStream: StreamKind<Notes, Noted> = {
  name: 'notes',
  initial: (id) => ({ id, notes: [] }),
  evolve: (state, { data }) => ({ ...state, notes: [...state.notes, data] }),
  customerOf: ({ id }) => id,
  indexEntries: ({ id, notes }) => (notes[0]?.lists ?? ['all']).map((list) => ({ list, sort: id })),
  dueAt: ({ notes }) => notes.at(-1)?.due,
};

export const noted =
  (data: Noted['data'] = {}) =>
  (): Noted[] => [{ type: 'Noted', data }];

/** A fresh data folder for each test, and runtimes on it that share a clock which stands still. */
export function useNotes() {
  const opened: { folder: DataFolder; runtime: Runtime<Noted> }[] = [];
  const world = {
    path: '',
    now: '',
    async open(upcasters?: Catalog['upcasters'], clock: Clock = { now: (): string => world.now }) {
      const folder = new DataFolder(world.path);
      const catalog: Catalog = {
        service: 'orders',
        published: { Noted: Object },
        privateEvents: {},
        upcasters,
      };
      const runtime = new Runtime<Noted>(
        catalog,
        await folder.storageOf('orders'),
        clock,
        pino({ level: 'silent' }),
      );
      opened.push({ folder, runtime });
      return { folder, runtime, streams: new Streams(runtime, notesStream) };
    },
    async closeAll() {
      for (const { folder, runtime } of opened.splice(0)) {
        await runtime.stop();
        folder.close();
      }
    },
    sql: (file: string, statement: string) =>
      new Sqlite(join(world.path, `${file}.sqlite`)).exec(statement).close(),
  };
  beforeEach(() => {
    world.path = mkdtempSync(join(tmpdir(), 'redress-'));
    world.now = '2026-01-01T00:00:00.000Z';
  });
  afterEach(async () => {
    await world.closeAll();
    rmSync(world.path, { recursive: true });
  });
  return world;
}
