import type { Kysely } from 'kysely';
import type { Envelope } from '../log/envelope';
import { prepared } from '../stores/prepared';
import type { Position } from '../stores/event-store';
import type { Storage } from '../stores/storage';
import type { Tables } from '../stores/tables';

const PAGE_SIZE = 1000;

/**
 * Moves the checkpoint past the page. In a transaction, it does so together with the page's effects.
 * Answers false if another replica moved it first.
 */
export type Advance = (db: Kysely<Tables>) => Promise<boolean>;

/** A named, durable place in a service's own log. Each event is handed over at least once, in order. */
export class Subscription {
  private readonly read;
  private readonly move;
  /** Everything up to here has been handled, by this replica or another. */
  private reached?: Position;
  private unsaved = false;

  constructor(
    private readonly name: string,
    private readonly storage: Storage,
    private readonly handle: (events: Envelope[], advance: Advance) => Promise<boolean>,
  ) {
    const { tables } = storage;
    this.read = prepared(tables.selectFrom('checkpoints').select('position').where('subscription', '=', '?'));
    this.move = prepared(
      tables
        .updateTable('checkpoints')
        .set({ position: '?' })
        .where('subscription', '=', '?')
        .where('position', '=', '?'),
    );
  }

  /** Asks the log alone, which costs less than asking for the checkpoint too. */
  async isBehind(): Promise<boolean> {
    if (this.reached === undefined) return true;
    return (await this.storage.events.readAll(this.reached, 1)).position !== this.reached;
  }

  async catchUp(): Promise<void> {
    for (;;) {
      const from = (this.reached = await this.checkpoint());
      const { events, position, atEnd } = await this.storage.events.readAll(from, PAGE_SIZE);
      if (position === undefined || position === from) return;
      if (!(await this.handle(events, (db) => this.advance(db, from, position)))) continue;
      this.reached = position;
      if (atEnd) return;
    }
  }

  /** For a log's only reader. The checkpoint stays where it is until `save`, so a crash repeats a little more. */
  async readAhead(): Promise<void> {
    this.reached ??= await this.checkpoint();
    for (;;) {
      const { events, position, atEnd } = await this.storage.events.readAll(this.reached, PAGE_SIZE);
      if (position === this.reached) return;
      await this.handle(events, () => Promise.resolve(true));
      [this.reached, this.unsaved] = [position, true];
      if (atEnd) return;
    }
  }

  async save(): Promise<void> {
    const { reached, unsaved } = this;
    if (!unsaved || reached === undefined) return;
    await this.advance(this.storage.tables, await this.checkpoint(), reached);
    this.unsaved = this.reached !== reached;
  }

  /** When the oldest event that has yet to be handled was recorded. */
  async waitingSince(): Promise<string | undefined> {
    const from = this.unsaved ? this.reached : await this.checkpoint();
    const { events } = await this.storage.events.readAll(from, 20);
    return events[0]?.time;
  }

  async rewind(db: Kysely<Tables>): Promise<void> {
    this.reached = undefined;
    await db.deleteFrom('checkpoints').where('subscription', '=', this.name).execute();
  }

  private async checkpoint(): Promise<Position | undefined> {
    return (await this.read(this.storage.tables, this.name)).rows[0]?.position;
  }

  private async advance(
    db: Kysely<Tables>,
    from: Position | undefined,
    position: Position,
  ): Promise<boolean> {
    if (from !== undefined) return (await this.move(db, position, this.name, from)).numAffectedRows === 1n;
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('checkpoints')
      .values({ subscription: this.name, position })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }
}
