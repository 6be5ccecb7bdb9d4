import { LRUCache } from 'lru-cache';
import type { Envelope } from '../../log/envelope';
import type { Head, LogPage } from '../event-store';

const STREAMS_REMEMBERED = 4000;
/** A full tail starts afresh, and a reader that was behind then asks the file once. */
const BYTES_REMEMBERED = 2_000_000;

/** A stream's end. One with a `number` was written here. */
interface StreamEnd extends Head {
  number?: number;
}

/** What this process knows of the end of one log. It holds only while no other process has written. */
export class RecentEvents {
  readonly ends = new LRUCache<string, StreamEnd>({ max: STREAMS_REMEMBERED });
  private tail: Envelope[] = [];
  private bytes = 0;
  /** The position of the log's last event. */
  private end?: number;

  add(events: readonly Envelope[], lastPosition: number, bytes: number): void {
    if (this.end !== lastPosition - events.length || this.bytes > BYTES_REMEMBERED) this.dropTail();
    this.bytes += bytes;
    this.tail.push(...events);
    this.end = lastPosition;
  }

  /** The page is undefined if the page starts before what is remembered. */
  pageAfter(position: number, limit: number): LogPage | undefined {
    if (this.end === undefined) return undefined;
    const unread = this.end - position;
    if (unread < 0 || unread > this.tail.length) return undefined;
    const from = this.tail.length - unread;
    const events = this.tail.slice(from, from + limit);
    const follows = this.tail[from - 1]?.hash;
    return { events, position: String(position + events.length), atEnd: unread <= limit, follows };
  }

  forget(): void {
    this.ends.clear();
    this.dropTail();
    this.end = undefined;
  }

  private dropTail(): void {
    this.tail = [];
    this.bytes = 0;
  }
}
