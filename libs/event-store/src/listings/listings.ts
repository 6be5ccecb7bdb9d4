import { InvalidInput, type Listing } from '@redress/contracts';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { Pump, type Background } from '../background/pump';
import { Subscription, type Advance } from '../background/subscription';
import { isPermanent } from '../failures';
import type { Envelope } from '../log/envelope';
import type { Storage } from '../stores/storage';
import type { Tables } from '../stores/tables';
import { compareRows, keyOf, type Comparison } from './comparison';

export type { Comparison };

/** Raise this when what any stream lists changes: a new name starts from the beginning of the log. */
const SUBSCRIPTION = 'listings-1';
const ROWS_PER_STATEMENT = 200;
export const DEFAULT_PAGE_SIZE = 50;

type Row = Tables['listings'];

export interface PageRequest {
  cursor?: string;
  limit?: number;
  oldestFirst?: boolean;
}

export interface Page<Item> {
  items: Item[];
  /** The cursor of the following page, if there is one. */
  next: string | null;
}

/**
 * A service's read model: ordered lists of stream ids, such as a customer's orders or the work that is due.
 * Each row follows from its stream's state, so the table can be dropped and rebuilt at any time.
 */
export class Listings implements Background {
  private readonly kinds = new Map<string, (id: string) => Promise<Listing[]>>();
  private readonly listeners = new Map<string, () => void>();
  private readonly unreadable = new Set<string>();
  private readonly subscription: Subscription;
  private readonly pump: Pump;

  constructor(
    private readonly storage: Storage,
    private readonly logger: Logger,
  ) {
    this.subscription = new Subscription(SUBSCRIPTION, storage, (events, advance) =>
      this.project(events, advance),
    );
    this.pump = new Pump(logger.child({ subscription: SUBSCRIPTION }), () => this.subscription.catchUp());
    storage.events.onAppend(() => this.pump.wake());
  }

  track(kind: string, listingsOf: (id: string) => Promise<Listing[]>): void {
    this.kinds.set(kind, listingsOf);
  }

  onListed(list: string, listener: () => void): void {
    this.listeners.set(list, listener);
  }

  start(): void {
    this.pump.start();
  }

  stop(): Promise<void> {
    return this.pump.stop();
  }

  catchUp(): Promise<void> {
    return this.pump.run();
  }

  async rebuild(): Promise<void> {
    await this.storage.tables.transaction().execute(async (db) => {
      await this.subscription.rewind(db);
      await db.deleteFrom('listings').execute();
    });
    await this.catchUp();
  }

  /** Rebuilds `scratch`, which has the same log and tables of its own, and compares. It writes nothing here. */
  async compareWith(scratch: Listings): Promise<Comparison> {
    const { tables, events } = this.storage;
    const reached = await tables
      .selectFrom('checkpoints')
      .select('position')
      .where('subscription', '=', SUBSCRIPTION)
      .executeTakeFirst();
    await scratch.rebuild();
    const found = await compareRows(tables, scratch.storage.tables, events, reached?.position);
    const differences = found.differences.filter(({ stream }) => !scratch.unreadable.has(stream));
    return { ...found, differences, unreadable: [...scratch.unreadable] };
  }

  /** Newest first by default. It catches up before it reads, so every acknowledged write is there. */
  async page(list: string, request: PageRequest = {}): Promise<Page<{ id: string; item: string }>> {
    const { cursor, limit = DEFAULT_PAGE_SIZE, oldestFirst = false } = request;
    const order = oldestFirst ? 'asc' : 'desc';
    await this.catchUp();
    let query = this.storage.tables.selectFrom('listings').selectAll().where('list', '=', list);
    if (cursor !== undefined) {
      const after = fromCursor(cursor);
      query = query.where((where) =>
        where(where.refTuple('sort', 'stream', 'item'), oldestFirst ? '>' : '<', where.tuple(...after)),
      );
    }
    const rows = await query
      .orderBy('sort', order)
      .orderBy('stream', order)
      .orderBy('item', order)
      .limit(limit + 1)
      .execute();
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    const items = rows.slice(0, limit).map(({ stream, item }) => ({ id: split(stream).id, item }));
    return { items, next: last ? toCursor(last) : null };
  }

  /** The first ids on a list whose sort value is at most `sort`. */
  async upTo(list: string, sort: string, limit: number): Promise<string[]> {
    const rows = await this.storage.tables
      .selectFrom('listings')
      .select('stream')
      .where('list', '=', list)
      .where('sort', '<=', sort)
      .orderBy('sort')
      .limit(limit)
      .execute();
    return rows.map(({ stream }) => split(stream).id);
  }

  private async project(events: Envelope[], advance: Advance): Promise<boolean> {
    const streams = [...new Set(events.map(({ stream }) => stream))];
    const wanted = (await Promise.all(streams.map((stream) => this.rowsOf(stream)))).flat();
    const advanced = await this.storage.tables.transaction().execute(async (db) => {
      if (!(await advance(db))) return false;
      if (streams.length > 0) await replaceRows(db, streams, wanted);
      return true;
    });
    for (const list of new Set(wanted.map((row) => row.list))) this.listeners.get(list)?.();
    return advanced;
  }

  private async rowsOf(stream: string): Promise<Row[]> {
    const { kind, id } = split(stream);
    const listingsOf = this.kinds.get(kind);
    if (!listingsOf)
      throw new Error(`${stream} was written by a newer release of Redress. Upgrade this one.`);
    try {
      return (await listingsOf(id)).map(({ list, sort, item = '' }) => ({ list, sort, stream, item }));
    } catch (error) {
      if (!isPermanent(error)) throw error;
      // One damaged stream must not hold up the others. It keeps its rows, so that reading it fails in plain sight.
      this.unreadable.add(stream);
      this.logger.error({ err: error, stream }, 'a stream cannot be read');
      return this.storage.tables.selectFrom('listings').selectAll().where('stream', '=', stream).execute();
    }
  }
}

async function replaceRows(db: Kysely<Tables>, streams: string[], wanted: Row[]): Promise<void> {
  const stored = await db.selectFrom('listings').selectAll().where('stream', 'in', streams).execute();
  for (const rows of inChunks(without(stored, wanted))) {
    await db
      .deleteFrom('listings')
      .where((where) => where.or(rows.map((row) => where.and(row))))
      .execute();
  }
  for (const rows of inChunks(without(wanted, stored)))
    await db
      .insertInto('listings')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

function without(rows: Row[], others: Row[]): Row[] {
  const taken = new Set(others.map(keyOf));
  return rows.filter((row) => !taken.has(keyOf(row)));
}

function* inChunks(rows: Row[]): Generator<Row[]> {
  for (let from = 0; from < rows.length; from += ROWS_PER_STATEMENT)
    yield rows.slice(from, from + ROWS_PER_STATEMENT);
}

function split(stream: string): { kind: string; id: string } {
  const dash = stream.indexOf('-');
  return { kind: stream.slice(0, dash), id: stream.slice(dash + 1) };
}

function toCursor({ sort, stream, item }: Row): string {
  return Buffer.from([sort, stream, item].join('\n')).toString('base64url');
}

function fromCursor(cursor: string): [string, string, string] {
  const text = Buffer.from(cursor, 'base64url').toString();
  const [sort, stream, item] = text.split('\n');
  if (sort !== undefined && stream !== undefined && item !== undefined && !text.includes('\0'))
    return [sort, stream, item];
  throw new InvalidInput([{ field: 'cursor', message: 'must be the `next` of an earlier page' }]);
}
