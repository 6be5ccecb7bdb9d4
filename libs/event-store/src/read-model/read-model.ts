import { ByteBudget, MAX_PAGE_BYTES, type IndexEntry } from '@redress/contracts';
import type { Logger } from 'pino';
import { PollingLoop, type Background } from '../background/polling-loop';
import { Subscription, type Advance } from '../background/subscription';
import { isPermanent } from '../failures';
import type { Envelope } from '../log/envelope';
import type { EventLog } from '../log/event-log';
import type { Position } from '../stores/event-store';
import type { Storage } from '../stores/storage';
import { compareRows, type Comparison } from './comparison';
import { isCorruption } from './corruption';
import { IndexTable, keyOf, toCursor, type Row } from './index-table';
import { readOrSkip } from './read-each';

export type { Comparison };

/** Raise this when what any stream lists changes: a new name starts from the beginning of the log. */
export const READ_MODEL_SUBSCRIPTION = 'listings-2';
/** These appends are few enough that their streams are still cached. */
const APPENDS_PER_PASS = 400;
export const DEFAULT_PAGE_SIZE = 50;

export interface PageRequest {
  cursor?: string;
  limit?: number;
  oldestFirst?: boolean;
  /** The list is read as it stands, for a reader that may write nothing. */
  asListed?: boolean;
}

/** A stream's rows after some of its events. With `items`, the rows of its other items stay as they are. */
export interface Reindexing {
  indexEntries: IndexEntry[];
  items?: string[];
}

type Reindex = (id: string, events: Envelope[]) => Promise<Reindexing>;

/** The rows that a stream should have, of these items or of all. */
interface Wanted {
  stream: string;
  rows: Row[];
  items?: string[];
}

export interface Page<Item> {
  items: Item[];
  /** The cursor of the following page, if there is one. */
  next: string | null;
}

/**
 * A service's read model: ordered lists of stream ids, such as a customer's orders or the work that is due.
 * Each row follows from its stream's state, so the table can be dropped and rebuilt at any time. Every read catches
 * up first, so the table may lag between reads, and a state that lasts only a moment never costs a write.
 */
export class ReadModel implements Background {
  private readonly kinds = new Map<string, Reindex>();
  private readonly unreadable = new Set<string>();
  private readonly subscription: Subscription;
  private readonly table: IndexTable;
  private readonly loop: PollingLoop;
  private appends = 0;
  /** The last read that met a damaged page. */
  private damagedRead?: () => Promise<unknown>;

  constructor(
    private readonly storage: Storage,
    private readonly logger: Logger,
    log: Pick<EventLog, 'wentBack'>,
  ) {
    this.subscription = new Subscription(
      READ_MODEL_SUBSCRIPTION,
      storage,
      (events, advance) => this.project(events, advance),
      { wentBack: (evidence) => log.wentBack(evidence), undo: (db) => db.deleteFrom('listings').execute() },
    );
    this.loop = new PollingLoop(logger.child({ subscription: READ_MODEL_SUBSCRIPTION }), () =>
      this.subscription.catchUp(),
    );
    this.table = new IndexTable(storage.tables);
    storage.events.onAppend(() => {
      if (++this.appends % APPENDS_PER_PASS === 0) this.loop.wake();
    });
  }

  track(kind: string, reindex: Reindex): void {
    this.kinds.set(kind, reindex);
  }

  start(): void {
    this.loop.start();
  }

  stop(): Promise<void> {
    return this.loop.stop();
  }

  catchUp(): Promise<void> {
    return this.loop.run();
  }

  /** Throws unless every earlier write is listed and the table can be read. A read that met damage is tried again. */
  async check(): Promise<void> {
    await this.catchUp();
    await this.damagedRead?.();
    this.damagedRead = undefined;
    await this.table.readOn();
  }

  /** When the newest event that it has listed was recorded. */
  newestTime(): Promise<string | undefined> {
    return this.subscription.lastHandledAt();
  }

  async rebuild(): Promise<void> {
    await this.storage.tables.transaction().execute(async (db) => {
      await this.subscription.rewind(db);
      await db.deleteFrom('listings').execute();
    });
    await this.catchUp();
  }

  /** Rebuilds `scratch`, which has the same log and tables of its own, and compares. It writes nothing here. */
  async compareWith(scratch: ReadModel): Promise<Comparison> {
    const { tables, events } = this.storage;
    const reached = await listedUpTo(this.storage);
    await scratch.rebuild();
    const found = await compareRows(tables, scratch.storage.tables, events, reached);
    const differences = found.differences.filter(({ stream }) => !scratch.unreadable.has(stream));
    return { ...found, differences, unreadable: [...scratch.unreadable] };
  }

  /** A page is newest first by default. Every acknowledged write is there. */
  async page(list: string, request: PageRequest = {}): Promise<Page<{ id: string; item: string }>> {
    const { items, next } = await this.pageOfRows(list, request);
    return { items: items.map(({ stream, item }) => ({ id: split(stream).id, item })), next };
  }

  /**
   * A page for a client, which ends early rather than pass `MAX_PAGE_BYTES`. Entries are shown one at a time, so
   * that few streams are in memory however long they are. One whose stream cannot be read is left out.
   */
  async pageOfViews<View extends object>(
    list: string,
    request: PageRequest,
    show: (id: string, item: string) => Promise<View | undefined>,
  ): Promise<Page<View>> {
    const { items: rows, next } = await this.pageOfRows(list, request);
    const budget = new ByteBudget(MAX_PAGE_BYTES);
    const items: View[] = [];
    let previous: Row | undefined;
    for (const row of rows) {
      const { id } = split(row.stream);
      const view = await readOrSkip(id, this.logger, () => show(id, row.item));
      if (view && !budget.admits(view) && previous) return { items, next: toCursor(previous) };
      if (view) items.push(view);
      previous = row;
    }
    return { items, next };
  }

  /** The first ids on a list whose sort value is at most `sort`. */
  async upTo(list: string, sort: string, limit: number): Promise<string[]> {
    await this.catchUp();
    return (await this.read(() => this.table.upTo(list, sort, limit))).map(({ stream }) => split(stream).id);
  }

  private async pageOfRows(list: string, request: PageRequest): Promise<Page<Row>> {
    const { cursor, limit = DEFAULT_PAGE_SIZE, oldestFirst = false, asListed } = request;
    if (!asListed) await this.catchUp();
    const rows = await this.read(() =>
      this.table.page(list, oldestFirst ? 'asc' : 'desc', limit + 1, cursor),
    );
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return { items: rows.slice(0, limit), next: last ? toCursor(last) : null };
  }

  private async read(query: () => Promise<Row[]>): Promise<Row[]> {
    try {
      return await query();
    } catch (error) {
      if (isCorruption(error)) this.damagedRead = query;
      throw error;
    }
  }

  private async project(events: Envelope[], advance: Advance): Promise<boolean> {
    const byStream = new Map<string, Envelope[]>();
    for (const event of events)
      if (!byStream.get(event.stream)?.push(event)) byStream.set(event.stream, [event]);
    const streams = await Promise.all([...byStream].map(([stream, its]) => this.wantedAfter(stream, its)));
    const wanted = streams.flatMap(({ rows }) => rows);
    // If another replica changes these rows meanwhile, it moves the checkpoint too, and `advance` refuses.
    const stored = await this.table.rowsOf(streams);
    const [added, removed] = [without(wanted, stored), without(stored, wanted)];
    if (added.length + removed.length === 0) return advance(this.storage.tables);
    return this.storage.tables.transaction().execute(async (db) => {
      if (!(await advance(db))) return false;
      await this.table.change(db, { added, removed });
      return true;
    });
  }

  private async wantedAfter(stream: string, events: Envelope[]): Promise<Wanted> {
    const { kind, id } = split(stream);
    const reindex = this.kinds.get(kind);
    if (!reindex) throw new Error(`${stream} was written by a newer release of Redress. Upgrade this one.`);
    try {
      const { indexEntries, items } = await reindex(id, events);
      const rows = indexEntries.map(({ list, sort, item = '' }) => ({ list, sort, stream, item }));
      return { stream, rows, items: items && ['', ...items] };
    } catch (error) {
      if (!isPermanent(error)) throw error;
      // One damaged stream must not hold up the others. Its rows stay as they are until it is mended and repaired.
      this.unreadable.add(stream);
      this.logger.error({ err: error, stream }, 'a stream cannot be read');
      return { stream, rows: [], items: [] };
    }
  }
}

/** How far into its log a service's read model has come. */
export async function listedUpTo({ tables }: Storage): Promise<Position | undefined> {
  const checkpoint = await tables
    .selectFrom('checkpoints')
    .select('position')
    .where('subscription', '=', READ_MODEL_SUBSCRIPTION)
    .executeTakeFirst();
  return checkpoint?.position;
}

function without(rows: Row[], others: Row[]): Row[] {
  const taken = new Set(others.map(keyOf));
  return rows.filter((row) => !taken.has(keyOf(row)));
}

function split(stream: string): { kind: string; id: string } {
  const dash = stream.indexOf('-');
  return { kind: stream.slice(0, dash), id: stream.slice(dash + 1) };
}
