import { type DtoClass, baseTypeOf, parse } from '@redress/contracts';
import {
  EMPTY,
  type Envelope,
  type EventStore,
  type Head,
  type LogPage,
  type Position,
  RevisionConflict,
  isSameHead,
} from '@redress/event-store';

export type Logged<Data> = Omit<Envelope, 'data'> & { data: Data; at: number; position: number };

const envelopeIn: (json: string) => Envelope = JSON.parse;

/** One service's events, which outlive its crashes. */
export class MemoryLog implements EventStore {
  readonly events: Envelope[] = [];
  /** The events that a rollback took away. */
  readonly lost: Envelope[] = [];
  private readonly streams = new Map<string, Envelope[]>();
  private readonly listeners: ((event: Envelope, position: number) => void)[] = [];

  append(stream: string, head: Head, events: readonly Envelope[]): Promise<void> {
    const stored = this.streams.get(stream) ?? [];
    if (!isSameHead(stored.at(-1) ?? EMPTY, head))
      return Promise.reject(new RevisionConflict(stream, head.revision));
    this.streams.set(stream, stored);
    for (const event of events.map((each) => envelopeIn(JSON.stringify(each)))) {
      stored.push(event);
      const position = this.events.push(event) - 1;
      for (const listener of this.listeners) listener(event, position);
    }
    return Promise.resolve();
  }

  readStream(stream: string, fromRevision: number): Promise<Envelope[]> {
    return Promise.resolve(this.streams.get(stream)?.slice(fromRevision) ?? []);
  }

  readAll(after: Position | undefined, limit: number): Promise<LogPage> {
    const from = Number(after ?? 0);
    const events = this.events.slice(from, from + limit);
    const position = events.length > 0 ? String(from + events.length) : after;
    return Promise.resolve({ events, position, atEnd: events.length < limit });
  }

  onAppend(listener: (event: Envelope, position: number) => void): void {
    this.listeners.push(listener);
  }

  goBackTo(length: number): void {
    const lost = this.events.splice(length);
    for (const { stream } of lost) this.streams.get(stream)?.pop();
    this.lost.push(...lost);
  }

  /** For a position that `all` has given. */
  isLost(position: number): boolean {
    return position >= this.events.length;
  }

  /** Hears each later event of one type. An event's class bears its type's name. */
  on<Data extends object>(shape: DtoClass<Data>, hear: (event: Logged<Data>) => void): void {
    this.onAppend((event, position) => {
      if (baseTypeOf(event.type) === shape.name) hear(logged(shape, event, position));
    });
  }

  /** Every event of one type that was ever stored. The lost ones come last. */
  all<Data extends object>(shape: DtoClass<Data>): Logged<Data>[] {
    return [...this.events, ...this.lost].flatMap((event, position) =>
      baseTypeOf(event.type) === shape.name ? [logged(shape, event, position)] : [],
    );
  }
}

/** Personal data is ciphertext here, and is left out. */
function logged<Data extends object>(shape: DtoClass<Data>, event: Envelope, position: number): Logged<Data> {
  const data = parse(shape, { ...event.data, personal: undefined });
  return { ...event, data, at: Date.parse(event.time), position };
}
