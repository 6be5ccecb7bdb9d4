import type { DomainEvent, Recorded } from '@redress/contracts';
import type { Envelope, Position, Runtime } from '@redress/event-store';

const PAGE_SIZE = 200;

/** Keeps its place in one log, and reads on from there when it is asked. */
export class LogReader<Event extends DomainEvent> {
  private position?: Position;

  constructor(
    private readonly runtime: Runtime<Event>,
    /** Answers the envelope as it is to be opened, or nothing for one that is of no interest. */
    private readonly select: (envelope: Envelope) => Envelope | undefined,
    private readonly hear: (event: Recorded<Event>, envelope: Envelope) => void,
  ) {}

  /** A page counts whole or not at all, so a read that fails can be repeated. */
  async readOn(): Promise<void> {
    const { storage, log } = this.runtime;
    for (let atEnd = false; !atEnd;) {
      const page = await storage.events.readAll(this.position, PAGE_SIZE);
      const selected = page.events.flatMap((envelope) => this.select(envelope) ?? []);
      const opened = await Promise.all(
        selected.map(async (envelope) => [await log.open(envelope), envelope] as const),
      );
      for (const [event, envelope] of opened) this.hear(event, envelope);
      this.position = page.position;
      ({ atEnd } = page);
    }
  }
}
