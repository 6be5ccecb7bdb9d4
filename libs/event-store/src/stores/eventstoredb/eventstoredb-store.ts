import {
  EventStoreDBClient,
  MaxAppendSizeExceededError,
  NO_STREAM as NO_SUCH_STREAM,
  START,
  StreamDeletedError,
  StreamNotFoundError,
  WrongExpectedVersionError,
  type Position as LogPosition,
  type StreamingRead,
} from '@eventstore/db-client';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { PermanentFailure, RevisionConflict, UnreadableEvent } from '../../failures';
import type { Envelope } from '../../log/envelope';
import {
  NO_STREAM,
  isSameHead,
  readAfter,
  type EventStore,
  type Head,
  type LogPage,
  type Position,
} from '../event-store';
import { AppendHints } from './append-hints';
import { fromRecord, toRecord } from './event-record';

const TIMEOUT_MS = 10_000;
const JUST_READ = { max: 1000, ttl: 100 };
/** No colon, so that one prefix's streams are never another's, and no `$`, which marks the server's own. */
const PREFIX = /^[\w.-]+$/;

/** One service's log as the streams `<prefix>:<stream>` of an EventStoreDB. It connects on first use. */
export class EventStoreDbStore implements EventStore {
  private readonly client: EventStoreDBClient;
  private readonly hints: AppendHints;
  private readonly prefix: string;
  /** The ends of the streams that were read a moment ago, as each is before a decision. */
  private readonly justRead = new LRUCache<string, Head>(JUST_READ);
  private closed = false;

  constructor(
    url: string,
    prefix: string,
    logger: Logger,
    private readonly timeoutMs = TIMEOUT_MS,
  ) {
    if (!PREFIX.test(prefix)) throw new RangeError(`The stream prefix ${prefix} must match ${PREFIX}`);
    this.prefix = `${prefix}:`;
    // Believing in no optional feature, the client makes one plain call for each append. Its default, one
    // call shared by all appends, can hang for good, and fails in an outage where nobody can catch it.
    this.client = Object.assign(EventStoreDBClient.connectionString(url), {
      supports: () => Promise.resolve(false),
    });
    this.hints = new AppendHints(this.client, this.prefix, logger);
  }

  async append(stream: string, head: Head, events: readonly Envelope[]): Promise<void> {
    const expectedRevision = head.revision;
    const records = events.map(toRecord);
    if (!(await this.holds(stream, head))) throw new RevisionConflict(stream, expectedRevision);
    const { success, nextExpectedRevision } = await this.inTime(() =>
      this.client.appendToStream(this.prefix + stream, records, {
        expectedRevision: expectedRevision === NO_STREAM ? NO_SUCH_STREAM : BigInt(expectedRevision),
        requiresLeader: true,
        deadline: this.timeoutMs,
      }),
    ).catch((cause: unknown) => {
      if (cause instanceof WrongExpectedVersionError) throw new RevisionConflict(stream, expectedRevision);
      if (cause instanceof StreamDeletedError) throw deleted(stream);
      if (cause instanceof MaxAppendSizeExceededError)
        throw new PermanentFailure(`An append to ${stream} is larger than the server allows`, { cause });
      throw cause;
    });
    // With `throwOnAppendFailure=false` in the URL, a conflict comes back as an answer.
    if (!success) throw new RevisionConflict(stream, expectedRevision);
    // A soft-deleted stream passes for a new one, but counts on from where it was.
    if (nextExpectedRevision !== BigInt(expectedRevision + events.length)) throw deleted(stream);
    this.hints.give();
  }

  async readStream(stream: string, fromRevision: number): Promise<Envelope[]> {
    const options = { fromRevision: BigInt(fromRevision), requiresLeader: true };
    try {
      const read = await this.collect(() => this.client.readStream(this.prefix + stream, options));
      const events = read.flatMap(({ event }) => (event ? [fromRecord(stream, event)] : []));
      const end = events.at(-1);
      if (end) this.justRead.set(stream, { revision: end.revision, hash: end.hash });
      return events;
    } catch (error) {
      if (error instanceof StreamNotFoundError) return [];
      throw error instanceof StreamDeletedError ? deleted(stream) : error;
    }
  }

  /** The server's log holds other services' events and its own, so a page can be empty and still move on. */
  async readAll(after: Position | undefined, limit: number): Promise<LogPage> {
    const fromPosition = after === undefined ? START : parsePosition(after);
    // A read starts at its position, so the first record is usually the last of the page before.
    const read = await this.collect(() =>
      this.client.readAll({ fromPosition, maxCount: limit + 1, requiresLeader: true }),
    );
    const records = read
      .flatMap(({ event }) => (event && formatPosition(event.position) !== after ? [event] : []))
      .slice(0, limit);
    const last = records.at(-1);
    return {
      events: records
        .filter(({ streamId }) => streamId.startsWith(this.prefix))
        .map((record) => fromRecord(record.streamId.slice(this.prefix.length), record)),
      position: last ? formatPosition(last.position) : after,
      atEnd: read.length <= limit,
    };
  }

  onAppend(listener: () => void): void {
    this.hints.add(listener);
  }

  async close(): Promise<void> {
    this.closed = true;
    this.hints.stop();
    await this.client.dispose();
  }

  /** The server compares only revisions, so the hash is compared here, just before the append. */
  private async holds(stream: string, head: Head): Promise<boolean> {
    const end = this.justRead.get(stream);
    if (head.revision === NO_STREAM || (end && isSameHead(end, head))) return true;
    return (await readAfter(this, stream, head)) !== undefined;
  }

  private async collect<Item>(open: () => StreamingRead<Item>): Promise<Item[]> {
    let read: StreamingRead<Item> | undefined;
    try {
      const items = await this.inTime(
        () =>
          new Promise<Item[]>((resolve, reject) => {
            const received: Item[] = [];
            read = open();
            read.on('error', reject).on('end', () => resolve(received));
            read.on('data', (item) => received.push(item));
          }),
      );
      // Closing ends a read as if it were complete.
      this.refuseIfClosed();
      return items;
    } catch (error) {
      read?.cancel().catch(() => undefined);
      throw error;
    }
  }

  /** The client gives reads no deadline, and an append's leaves out the search for a node. */
  private async inTime<T>(call: () => Promise<T>): Promise<T> {
    this.refuseIfClosed();
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<never>((_resolve, reject) => {
      const expire = (): void => reject(new Error(`EventStoreDB did not answer within ${this.timeoutMs} ms`));
      timer = setTimeout(expire, this.timeoutMs);
    });
    try {
      return await Promise.race([call(), timeout]);
    } finally {
      clearTimeout(timer);
    }
  }

  private refuseIfClosed(): void {
    if (this.closed) throw new Error('The event store is closed');
  }
}

const deleted = (stream: string): Error => new UnreadableEvent(`${stream} was deleted from EventStoreDB`);

const formatPosition = ({ commit, prepare }: LogPosition): Position => `${commit}/${prepare}`;

function parsePosition(position: Position): LogPosition {
  const [commit, prepare] = position.split('/');
  if (commit && prepare) return { commit: BigInt(commit), prepare: BigInt(prepare) };
  throw new Error(`The checkpoint ${position} comes from another kind of event store than EventStoreDB`);
}
