import { LRUCache } from 'lru-cache';
import type { Envelope } from '../../log/envelope';
import type { Head, LogPage } from '../event-store';

const STREAMS_REMEMBERED = 4000;
const EVENTS_REMEMBERED = 600;

/** A stream's end. One with a `number` was written here. */
interface StreamEnd extends Head {
  number?: number;
}

/** What this process knows of the end of one log. It holds only while no other process has written. */
export class RecentEvents {
  readonly ends = new LRUCache<string, StreamEnd>({ max: STREAMS_REMEMBERED });
  private tail: Envelope[] = [];
  /** The position of the log's last event. */
  private end?: number;

  add(events: readonly Envelope[], lastPosition: number): void {
    if (this.end !== lastPosition - events.length) this.tail = [];
    if (this.tail.length > 2 * EVENTS_REMEMBERED) this.tail = this.tail.slice(-EVENTS_REMEMBERED);
    this.tail.push(...events);
    this.end = lastPosition;
  }

  /** Undefined if the page starts before what is remembered. */
  pageAfter(position: number, limit: number): LogPage | undefined {
    if (this.end === undefined) return undefined;
    const unread = this.end - position;
    if (unread < 0 || unread > this.tail.length) return undefined;
    const from = this.tail.length - unread;
    const events = this.tail.slice(from, from + limit);
    return { events, position: String(position + events.length), atEnd: unread <= limit };
  }

  forget(): void {
    this.ends.clear();
    this.tail = [];
    this.end = undefined;
  }
}
