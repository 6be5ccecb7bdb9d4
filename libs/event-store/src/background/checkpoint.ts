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

/** The place is undefined if the page leads no further than `from`. */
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

const formatMark = (mark: Mark | undefined): string =>
  mark ? `${mark.hash} ${mark.revision} ${mark.pageAfter ?? ''} ${mark.stream}` : '';

function parseMark(text: string): Mark | undefined {
  const [, hash, revision, pageAfter, stream] = /^(\S*) (\d+) (\S*) (.+)$/s.exec(text) ?? [];
  return hash === undefined || stream === undefined
    ? undefined
    : { stream, revision: Number(revision), hash, pageAfter: pageAfter === '' ? undefined : pageAfter };
}

/** A subscription's stored place. An older release moves only the position, and the earlier mark stays true. */
export class Checkpoint {
  private readonly select;
  private readonly insert;
  private readonly update;

  constructor(
    private readonly name: string,
    private readonly tables: Kysely<Tables>,
  ) {
    this.select = prepared(
      tables.selectFrom('checkpoints').select(['position', 'mark']).where('subscription', '=', '?'),
    );
    this.insert = prepared(
      tables
        .insertInto('checkpoints')
        .values({ subscription: '?', position: '?', mark: '?' })
        .onConflict((conflict) => conflict.doNothing()),
    );
    this.update = prepared(
      tables
        .updateTable('checkpoints')
        .set({ position: '?', mark: '?' })
        .where('subscription', '=', '?')
        .where('position', '=', '?'),
    );
  }

  async read(): Promise<Place | undefined> {
    const [row] = (await this.select(this.tables, this.name)).rows;
    return row && { position: row.position, mark: parseMark(row.mark ?? '') };
  }

  /** Answers false if another replica moved it first. */
  async move(db: Kysely<Tables>, from: Place | undefined, { position, mark }: Place): Promise<boolean> {
    const { numAffectedRows } = from
      ? await this.update(db, position, formatMark(mark), this.name, from.position)
      : await this.insert(db, this.name, position, formatMark(mark));
    return numAffectedRows === 1n;
  }

  async clear(db: Kysely<Tables>): Promise<void> {
    await db.deleteFrom('checkpoints').where('subscription', '=', this.name).execute();
  }
}
