import type { Kysely } from 'kysely';
import type { Envelope } from '../log/envelope';
import type { Position } from '../stores/event-store';
import type { Storage } from '../stores/storage';
import type { Tables } from '../stores/tables';

const PAGE_SIZE = 500;

/**
 * Moves the checkpoint past the page. In a transaction, it does so together with the page's effects.
 * Answers false if another replica moved it first.
 */
export type Advance = (db: Kysely<Tables>) => Promise<boolean>;

/** A named, durable place in a service's own log. Each event is handed over at least once, in order. */
export class Subscription {
  constructor(
    private readonly name: string,
    private readonly storage: Storage,
    private readonly handle: (events: Envelope[], advance: Advance) => Promise<boolean>,
  ) {}

  async catchUp(): Promise<void> {
    for (;;) {
      const from = await this.checkpoint();
      const { events, position, atEnd } = await this.storage.events.readAll(from, PAGE_SIZE);
      if (position === undefined || position === from) return;
      const advanced = await this.handle(events, (db) => this.advance(db, from, position));
      if (advanced && atEnd) return;
    }
  }

  /** When the oldest event that has yet to be handled was recorded. */
  async waitingSince(): Promise<string | undefined> {
    const { events } = await this.storage.events.readAll(await this.checkpoint(), 20);
    return events[0]?.time;
  }

  async rewind(db: Kysely<Tables>): Promise<void> {
    await db.deleteFrom('checkpoints').where('subscription', '=', this.name).execute();
  }

  private async checkpoint(): Promise<Position | undefined> {
    const row = await this.storage.tables
      .selectFrom('checkpoints')
      .select('position')
      .where('subscription', '=', this.name)
      .executeTakeFirst();
    return row?.position;
  }

  private async advance(
    db: Kysely<Tables>,
    from: Position | undefined,
    position: Position,
  ): Promise<boolean> {
    const write =
      from === undefined
        ? db
            .insertInto('checkpoints')
            .values({ subscription: this.name, position })
            .onConflict((conflict) => conflict.doNothing())
        : db
            .updateTable('checkpoints')
            .set({ position })
            .where('subscription', '=', this.name)
            .where('position', '=', from);
    const { numAffectedRows } = await db.executeQuery(write.compile());
    return numAffectedRows === 1n;
  }
}
