import type { DomainEvent, Recorded } from '@redress/contracts';
import type { Envelope, LogPage, Position, Runtime } from '@redress/event-store';

const PAGE_SIZE = 200;

/** The last event read. A restored log gives its positions to other events, so a position alone would not do. */
export interface Bookmark {
  pageStart?: Position;
  /** The hash also covers the event's stream and revision. */
  hash: string;
}

/** Keeps its place in one log, and reads on from there when it is asked. */
export class LogReader<Event extends DomainEvent> {
  bookmark?: Bookmark;
  private position?: Position;
  private last?: Envelope;

  constructor(
    private readonly runtime: Runtime<Event>,
    /** Answers the envelope as it is to be opened, or nothing for one that is of no interest. */
    private readonly select: (envelope: Envelope) => Envelope | undefined,
    private readonly hear: (event: Recorded<Event>, envelope: Envelope) => void,
  ) {}

  /** Answers false, and stays where it is, once the log has lost an event that was heard. */
  async readOn(): Promise<boolean> {
    for (let atEnd = false; !atEnd;) {
      const page = await this.runtime.storage.events.readAll(this.position, PAGE_SIZE);
      // Hearing a page of a log that went back would move the bookmark onto that log, and hide the loss for good.
      if (await this.hasLostEvents()) return false;
      await this.hearPage(page, this.position);
      ({ atEnd } = page);
    }
    return true;
  }

  /** Takes over an earlier reader's place. Answers false if the log no longer holds the event there. */
  async resumeAt(bookmark: Bookmark | undefined): Promise<boolean> {
    if (!bookmark) return true;
    const page = await this.runtime.storage.events.readAll(bookmark.pageStart, PAGE_SIZE);
    const at = page.events.findIndex(({ hash }) => hash === bookmark.hash);
    if (at === -1) return false;
    this.bookmark = bookmark;
    this.last = page.events[at];
    await this.hearPage({ ...page, events: page.events.slice(at + 1) }, bookmark.pageStart);
    return true;
  }

  async hasLostEvents(): Promise<boolean> {
    if (!this.last) return false;
    const { stream, revision, hash } = this.last;
    const { events } = this.runtime.storage;
    const [stored] = await events.readStream(stream, revision);
    if (stored?.hash === hash) return false;
    // The whole log may still show an event of a damaged stream, and starting again would then never end.
    const page = await events.readAll(this.bookmark?.pageStart, PAGE_SIZE);
    return !page.events.some((event) => event.hash === hash);
  }

  /** A page counts whole or not at all, so a read that fails can be repeated. */
  private async hearPage({ events, position }: LogPage, pageStart: Position | undefined): Promise<void> {
    const selected = events.flatMap((envelope) => this.select(envelope) ?? []);
    const opened = await Promise.all(
      selected.map(async (envelope) => [await this.runtime.log.open(envelope), envelope] as const),
    );
    for (const [event, envelope] of opened) this.hear(event, envelope);
    this.position = position;
    const last = events.at(-1);
    if (!last) return;
    this.last = last;
    this.bookmark = { pageStart, hash: last.hash };
  }
}
