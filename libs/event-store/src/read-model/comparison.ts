import type { Kysely } from 'kysely';
import type { EventStore, LogPage, Position } from '../stores/event-store';
import type { Tables } from '../stores/tables';
import { keyOf, type Row } from './index-table';

const PAGE_SIZE = 500;

export interface Comparison {
  /** The number of rows in the rebuilt read model. */
  rows: number;
  /** `missing` from the live read model, or `extra` in it. */
  differences: (Row & { problem: 'missing' | 'extra' })[];
  /** Streams that differ only because they have events which the live read model had not reached. */
  lagging: number;
  /** Streams that cannot be folded, so that nothing says what their rows should be. */
  unreadable: string[];
}

/** `reached` is the live checkpoint from before the rebuild: a stream with nothing past it is final on both sides. */
export async function compareRows(
  live: Kysely<Tables>,
  rebuilt: Kysely<Tables>,
  events: EventStore,
  reached: Position | undefined,
): Promise<Omit<Comparison, 'unreadable'>> {
  const missing = await rowsOnlyIn(rebuilt, live);
  const extra = await rowsOnlyIn(live, rebuilt);
  const found = [
    ...missing.rows.map((row) => ({ ...row, problem: 'missing' as const })),
    ...extra.rows.map((row) => ({ ...row, problem: 'extra' as const })),
  ];
  const suspects = new Set(found.map(({ stream }) => stream));
  const lagging = new Set<string>();
  let page: LogPage = { events: [], position: reached, atEnd: suspects.size === 0 };
  while (!page.atEnd) {
    page = await events.readAll(page.position, PAGE_SIZE);
    for (const { stream } of page.events) if (suspects.has(stream)) lagging.add(stream);
  }
  const differences = found.filter(({ stream }) => !lagging.has(stream));
  return { rows: missing.read, differences, lagging: lagging.size };
}

/** Looks each page up in the other table, since two databases need not sort text alike. */
async function rowsOnlyIn(
  one: Kysely<Tables>,
  other: Kysely<Tables>,
): Promise<{ rows: Row[]; read: number }> {
  const only = { rows: new Array<Row>(), read: 0 };
  for (let after: string | undefined; ;) {
    let query = one.selectFrom('listings').select('stream').distinct().orderBy('stream').limit(PAGE_SIZE);
    if (after !== undefined) query = query.where('stream', '>', after);
    const streams = (await query.execute()).map(({ stream }) => stream);
    if (streams.length === 0) return only;
    const rowsIn = (db: Kysely<Tables>): Promise<Row[]> =>
      db.selectFrom('listings').selectAll().where('stream', 'in', streams).execute();
    const [ours, theirs] = [await rowsIn(one), new Set((await rowsIn(other)).map(keyOf))];
    for (const row of ours) if (!theirs.has(keyOf(row))) only.rows.push(row);
    only.read += ours.length;
    after = streams.at(-1);
  }
}
