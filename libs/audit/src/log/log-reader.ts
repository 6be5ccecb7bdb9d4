import type { ServiceName } from '@redress/contracts';
import type { Envelope, EventStore, Position } from '@redress/event-store';
import type { Findings } from '../findings';
import { Chains } from './chains';
import { entryOf, type Entry } from './entry';
import type { RunningTime } from './running-time';

/** A small page is garbage before the collector has to move it. */
const PAGE_SIZE = 100;

/** Reads one service's log a page at a time, and hands each readable event to that service's checks. */
export class LogReader<Service extends ServiceName> {
  readonly chains: Chains;
  events = 0;
  private position?: Position;

  constructor(
    readonly service: Service,
    private readonly store: EventStore,
    private readonly check: (entry: Entry<Service>) => void,
    private readonly findings: Findings,
    private readonly time: RunningTime,
  ) {
    this.chains = new Chains(service, store, findings);
  }

  /** Goes on from where the last call ended. */
  async readToEnd(afterPage: () => void): Promise<void> {
    for (let atEnd = false; !atEnd;) {
      const page = await this.store.readAll(this.position, PAGE_SIZE);
      for (const event of page.events) this.read(event);
      this.events += page.events.length;
      ({ position: this.position, atEnd } = page);
      afterPage();
    }
  }

  private read(event: Envelope): void {
    const { stream, revision, caseId, type, schemaVersion } = event;
    const where = { service: this.service, stream, revision, caseId };
    if (!this.chains.follow(event, where)) return;
    try {
      const entry = entryOf(this.service, event, where);
      if (!entry) {
        this.findings.add(
          'unreadable_event',
          where,
          `This release's audit does not know ${type} version ${schemaVersion}.`,
        );
        return;
      }
      this.time.saw(entry.at);
      this.check(entry);
    } catch (error) {
      // Validating every event would cost more than hashing it, so a missing field shows only when a check needs it.
      if (!(error instanceof TypeError)) throw error;
      this.findings.add('unreadable_event', where, `Its data does not have the shape of ${type}.`);
    }
  }
}
