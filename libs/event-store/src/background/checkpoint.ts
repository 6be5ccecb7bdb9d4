import type { Kysely } from 'kysely';
import type { Envelope } from '../log/envelope';
import type { LogPage, Position } from '../stores/event-store';
import { prepared } from '../stores/prepared';
import type { Tables } from '../stores/tables';

/** Names one event for good. A position does not: a store that has lost commits gives it out again. */
export interface Mark extends Pick<Envelope, 'stream' | 'revision' | 'hash'> {
  /** Where the page that held the event began. */
  pageAfter?: Position;
}

export interface Place {
  position: Position;
  /** The last event that was read. An older release keeps none. */
  mark?: Mark;
}

/** Undefined if the page leads no further than `from`. */
export function placeAfter({ events, position }: LogPage, from: Place | undefined): Place | undefined {
  if (position === undefined || position === from?.position) return undefined;
  const last = events.at(-1);
  return {
    position,
    mark: last
      ? { stream: last.stream, revision: last.revision, hash: last.hash, pageAfter: from?.position }
      : from?.mark,
  };
}

const formatMark = ({ stream, revision, hash, pageAfter = '' }: Mark): string =>
  `#${hash} ${revision} ${pageAfter} ${stream}`;

function parseMark(text = ''): Mark | undefined {
  const [, hash, revision, pageAfter, stream] = /^#(\S*) (\d+) (\S*) (.+)$/s.exec(text) ?? [];
  return hash === undefined || stream === undefined
    ? undefined
    : { stream, revision: Number(revision), hash, pageAfter: pageAfter === '' ? undefined : pageAfter };
}

/** A subscription's stored place. The mark has a row of its own, so that an older release can share the position. */
export class Checkpoint {
  private readonly markName: string;
  private readonly select;
  private readonly insert;
  private readonly update;
  private readonly upsert;

  constructor(
    private readonly name: string,
    private readonly tables: Kysely<Tables>,
  ) {
    this.markName = `${name}:mark`;
    const insert = tables.insertInto('checkpoints').values({ subscription: '?', position: '?' });
    this.select = prepared(
      tables.selectFrom('checkpoints').selectAll().where('subscription', 'in', ['?', '?']),
    );
    this.insert = prepared(insert.onConflict((conflict) => conflict.doNothing()));
    this.update = prepared(
      tables
        .updateTable('checkpoints')
        .set({ position: '?' })
        .where('subscription', '=', '?')
        .where('position', '=', '?'),
    );
    this.upsert = prepared(
      insert.onConflict((conflict) =>
        conflict.column('subscription').doUpdateSet((row) => ({ position: row.ref('excluded.position') })),
      ),
    );
  }

  async read(): Promise<Place | undefined> {
    const { rows } = await this.select(this.tables, this.name, this.markName);
    const stored = new Map(rows.map((row) => [row.subscription, row.position]));
    const position = stored.get(this.name);
    return position === undefined ? undefined : { position, mark: parseMark(stored.get(this.markName)) };
  }

  /** Answers false if another replica moved it first. The position and the mark move together or not at all. */
  async move(db: Kysely<Tables>, from: Place | undefined, to: Place): Promise<boolean> {
    if (!db.isTransaction) return db.transaction().execute((transaction) => this.move(transaction, from, to));
    const { numAffectedRows } = from
      ? await this.update(db, to.position, this.name, from.position)
      : await this.insert(db, this.name, to.position);
    if (numAffectedRows !== 1n) return false;
    if (to.mark) await this.upsert(db, this.markName, formatMark(to.mark));
    return true;
  }

  async clear(db: Kysely<Tables>): Promise<void> {
    await db.deleteFrom('checkpoints').where('subscription', 'in', [this.name, this.markName]).execute();
  }
}
