import { InvalidInput } from '@redress/contracts';
import { sql, type Kysely, type SelectQueryBuilder } from 'kysely';
import { inBatches, prepared, ROWS_PER_STATEMENT } from '../stores/prepared';
import { SharedCalls } from '../stores/shared-calls';
import type { Tables } from '../stores/tables';

export type Row = Tables['listings'];
export type SortOrder = 'asc' | 'desc';

/** SQLite compiles a statement again whenever a bare limit is bound. */
const ANY_LIMIT = sql<number>`0 + ${0}`;

/** These rows are few enough to be read in about a millisecond. */
const ROWS_PER_CHECK = 2000;

const anyRows = (length: number): Row[] =>
  Array.from({ length }, () => ({ list: '?', sort: '?', stream: '?', item: '?' }));

const valuesOf = ({ list, sort, stream, item }: Row): string[] => [list, sort, stream, item];

export const keyOf = (row: Row): string => valuesOf(row).join('\n');

export const toCursor = ({ sort, stream, item }: Row): string =>
  Buffer.from([sort, stream, item].join('\n')).toString('base64url');

function fromCursor(cursor: string): [string, string, string] {
  const text = Buffer.from(cursor, 'base64url').toString();
  const [sort, stream, item] = text.split('\n');
  if (sort !== undefined && stream !== undefined && item !== undefined && !text.includes('\0'))
    return [sort, stream, item];
  throw new InvalidInput([{ field: 'cursor', message: 'must be the `next` of an earlier page' }]);
}

/** The SQL behind a read model. */
export class IndexTable {
  private readonly firstPages;
  private readonly selectUpTo;
  private readonly selectStreams;
  private readonly selectItems;
  private readonly insert;
  private readonly delete;
  private checkedTo: { row?: Row; stream?: string } = {};

  constructor(private readonly db: Kysely<Tables>) {
    this.firstPages = { asc: this.firstPagesIn('asc'), desc: this.firstPagesIn('desc') };
    this.selectUpTo = prepared(this.inOrder('?', 'asc').where('sort', '<=', '?').limit(ANY_LIMIT));
    this.selectStreams = inBatches((count) =>
      db
        .selectFrom('listings')
        .selectAll()
        .where(
          'stream',
          'in',
          anyRows(count).map(({ stream }) => stream),
        ),
    );
    this.selectItems = inBatches((count) =>
      db
        .selectFrom('listings')
        .selectAll()
        .where((where) => where.or(anyRows(count).map(({ stream, item }) => where.and({ stream, item })))),
    );
    this.insert = inBatches((count) =>
      db
        .insertInto('listings')
        .values(anyRows(count))
        .onConflict((conflict) => conflict.doNothing()),
    );
    this.delete = inBatches((count) =>
      db.deleteFrom('listings').where((where) => where.or(anyRows(count).map((row) => where.and(row)))),
    );
  }

  async page(list: string, order: SortOrder, limit: number, cursor?: string): Promise<Row[]> {
    if (cursor === undefined) return (await this.firstPages[order].ask([list, limit])) ?? [];
    const after = fromCursor(cursor);
    return this.inOrder(list, order)
      .limit(limit)
      .where((where) =>
        where(where.refTuple('sort', 'stream', 'item'), order === 'asc' ? '>' : '<', where.tuple(...after)),
      )
      .execute();
  }

  async upTo(list: string, sort: string, limit: number): Promise<Row[]> {
    return (await this.selectUpTo(this.db, list, sort, limit)).rows;
  }

  /** Walks a little further through the table and its index, round and round, to meet damage that no list has met. */
  async readOn(): Promise<void> {
    const { row: { list = '', sort = '', stream = '', item = '' } = {}, stream: indexed = '' } =
      this.checkedTo;
    const further = this.db.selectFrom('listings').limit(1).offset(ROWS_PER_CHECK);
    const inTable = await further
      .selectAll()
      .where((where) =>
        where(where.refTuple('list', 'sort', 'stream', 'item'), '>', where.tuple(list, sort, stream, item)),
      )
      .orderBy('list')
      .orderBy('sort')
      .orderBy('stream')
      .orderBy('item')
      .executeTakeFirst();
    const inIndex = await further
      .select('stream')
      .where('stream', '>', indexed)
      .orderBy('stream')
      .executeTakeFirst();
    this.checkedTo = { row: inTable, stream: inIndex?.stream };
  }

  /** Each stream's rows: those of the items given, or else all. */
  async rowsOf(streams: { stream: string; items?: string[] }[]): Promise<Row[]> {
    const whole = streams.flatMap(({ stream, items }) => (items ? [] : [[stream]]));
    const byItem = streams.flatMap(({ stream, items = [] }) => items.map((item) => [stream, item]));
    return [...(await this.selectStreams(this.db, whole)), ...(await this.selectItems(this.db, byItem))];
  }

  async change(
    transaction: Kysely<Tables>,
    { added, removed }: Record<'added' | 'removed', Row[]>,
  ): Promise<void> {
    await this.delete(transaction, removed.map(valuesOf));
    await this.insert(transaction, added.map(valuesOf));
  }

  /** The first pages that are asked for together share a statement. */
  private firstPagesIn(order: SortOrder): SharedCalls<[list: string, limit: number], Row[]> {
    const select = inBatches((count) => {
      const page = sql`select cast(${0} as integer) as asked, page.* from ${this.inOrder('?', order).limit(ANY_LIMIT)} page`;
      const pages = sql.join(
        Array.from({ length: count }, () => page),
        sql` union all `,
      );
      const query = sql<Row & { asked: number }>`${pages}`;
      return { compile: () => query.compile(this.db) };
    });
    return new SharedCalls(async (lists) => {
      const pages = lists.map((): Row[] => []);
      for (const { asked, ...row } of await select(
        this.db,
        lists.map((list, i) => [i, ...list]),
      ))
        pages[asked]?.push(row);
      return pages;
    }, ROWS_PER_STATEMENT);
  }

  private inOrder(list: string, order: SortOrder): SelectQueryBuilder<Tables, 'listings', Row> {
    return this.db
      .selectFrom('listings')
      .selectAll()
      .where('list', '=', list)
      .orderBy('sort', order)
      .orderBy('stream', order)
      .orderBy('item', order);
  }
}
