import type { Kysely } from 'kysely';
import { UnreadableEvent } from '../failures';
import type { Envelope } from '../log/envelope';
import { firstEventAfter, readAfter, type LogPage } from '../stores/event-store';
import type { Storage } from '../stores/storage';
import type { Tables } from '../stores/tables';
import { Checkpoint, placeAfter, type Mark, type Place } from './checkpoint';

const PAGE_SIZE = 1000;

/**
 * Moves the checkpoint past the page. In a transaction, it does so together with the page's effects.
 * Answers false if another replica moved it first.
 */
export type Advance = (db: Kysely<Tables>) => Promise<boolean>;

/** What a subscription's owner does when the log has lost events. */
export interface Recovery {
  wentBack(evidence: string): void;
  /** Takes back the effects of all that was handled, in the transaction that sends the checkpoint to the start. */
  undo?(db: Kysely<Tables>): Promise<unknown>;
}

/** A named, durable place in a service's own log. Each event is handed over at least once, in order. */
export class Subscription {
  private readonly checkpoint: Checkpoint;
  /** Everything up to here has been handled, by this replica or another. */
  private reached?: Place;
  private unsaved = false;

  constructor(
    private readonly name: string,
    private readonly storage: Storage,
    private readonly handle: (events: Envelope[], advance: Advance) => Promise<boolean>,
    private readonly recovery: Recovery,
  ) {
    this.checkpoint = new Checkpoint(name, storage.tables);
  }

  /** Asks the log alone, which costs less than asking for the checkpoint too. */
  async isBehind(): Promise<boolean> {
    const { reached } = this;
    if (!reached || this.unsaved) return true;
    const page = await this.storage.events.readAll(reached.position, 1);
    return page.position !== reached.position || (await this.isLost(reached.mark, page));
  }

  async catchUp(): Promise<void> {
    for (;;) {
      const from = await this.checkpoint.read();
      // A checkpoint that went back together with the log is sound, and only memory can tell of the loss.
      const remembered = this.reached?.mark;
      if (remembered?.hash !== from?.mark?.hash && (await this.isLost(remembered))) this.reportLoss();
      const page = await this.pageAfter(from);
      if (!page) continue;
      this.reached = from;
      const to = placeAfter(page, from);
      if (!to) return;
      if (!(await this.handle(page.events, (db) => this.checkpoint.move(db, from, to)))) continue;
      this.reached = to;
      if (page.atEnd) return;
    }
  }

  /** Reads on, for a log's only reader. The checkpoint stays where it is until `save`, so a crash repeats a little more. */
  async readAhead(): Promise<void> {
    for (;;) {
      const from = (this.reached ??= await this.checkpoint.read());
      const page = await this.pageAfter(from);
      if (!page) continue;
      const to = placeAfter(page, from);
      if (!to) return;
      await this.handle(page.events, () => Promise.resolve(true));
      [this.reached, this.unsaved] = [to, true];
      if (page.atEnd) return;
    }
  }

  async save(): Promise<void> {
    const { reached, unsaved } = this;
    if (!unsaved || reached === undefined) return;
    await this.checkpoint.move(this.storage.tables, await this.checkpoint.read(), reached);
    this.unsaved = this.reached !== reached;
  }

  /** When the oldest event that has yet to be handled was recorded. */
  async waitingSince(): Promise<string | undefined> {
    const from = this.unsaved ? this.reached : await this.checkpoint.read();
    return (await firstEventAfter(this.storage.events, from?.position))?.time;
  }

  /** When the last event that was handled was recorded. */
  async lastHandledAt(): Promise<string | undefined> {
    const mark = this.reached?.mark;
    if (!mark) return undefined;
    try {
      return (await this.storage.events.readStream(mark.stream, mark.revision))[0]?.time;
    } catch (error) {
      if (error instanceof UnreadableEvent) return undefined;
      throw error;
    }
  }

  async rewind(db: Kysely<Tables>): Promise<void> {
    this.reached = undefined;
    await this.checkpoint.clear(db);
  }

  /** The page is undefined if the log has lost that place. The subscription has then stepped back, and must look again. */
  private async pageAfter(from: Place | undefined): Promise<LogPage | undefined> {
    const page = await this.storage.events.readAll(from?.position, PAGE_SIZE);
    // The mark is checked after the read, so that a failover between the two cannot pass unseen.
    if (!(await this.isLost(from?.mark, page))) return page;
    this.reportLoss();
    // Nothing says how far back the log went, so only the start is sure to skip no event.
    if (await this.isLost((await this.checkpoint.read())?.mark))
      await this.storage.tables.transaction().execute(async (db) => {
        await this.rewind(db);
        await this.recovery.undo?.(db);
      });
    return undefined;
  }

  private async isLost(mark: Mark | undefined, pageAfterIt?: LogPage): Promise<boolean> {
    if (!mark || pageAfterIt?.follows === mark.hash) return false;
    const { events } = this.storage;
    try {
      if (await readAfter(events, mark.stream, mark)) return false;
    } catch (error) {
      if (!(error instanceof UnreadableEvent)) throw error;
    }
    // The whole log may still show an event of a damaged stream, and starting again would then never end.
    const page = await events.readAll(mark.pageAfter, PAGE_SIZE);
    return !page.events.some(({ hash }) => hash === mark.hash);
  }

  private reportLoss(): void {
    [this.reached, this.unsaved] = [undefined, false];
    this.recovery.wentBack(`The log no longer holds an event that the subscription ${this.name} had read.`);
  }
}
