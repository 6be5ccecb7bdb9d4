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

  constructor(
    private readonly runtime: Runtime<Event>,
    /** Answers the envelope as it is to be opened, or nothing for one that is of no interest. */
    private readonly select: (envelope: Envelope) => Envelope | undefined,
    private readonly hear: (event: Recorded<Event>, envelope: Envelope) => void,
  ) {}

  async readOn(): Promise<void> {
    for (let atEnd = false; !atEnd;) {
      const page = await this.runtime.storage.events.readAll(this.position, PAGE_SIZE);
      await this.hearPage(page, this.position);
      ({ atEnd } = page);
    }
  }

  /** Takes over an earlier reader's place. Answers false if the log no longer holds the event there. */
  async resumeAt(bookmark: Bookmark | undefined): Promise<boolean> {
    if (!bookmark) return true;
    const rest = await this.restOfPage(bookmark);
    if (!rest) return false;
    this.bookmark = bookmark;
    await this.hearPage(rest, bookmark.pageStart);
    return true;
  }

  async hasLostEvents(): Promise<boolean> {
    return this.bookmark !== undefined && !(await this.restOfPage(this.bookmark));
  }

  private async restOfPage({ pageStart, hash }: Bookmark): Promise<LogPage | undefined> {
    const page = await this.runtime.storage.events.readAll(pageStart, PAGE_SIZE);
    const at = page.events.findIndex((envelope) => envelope.hash === hash);
    return at === -1 ? undefined : { ...page, events: page.events.slice(at + 1) };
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
    if (last) this.bookmark = { pageStart, hash: last.hash };
  }
}
