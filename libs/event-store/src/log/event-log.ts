import {
  baseTypeOf,
  schemaVersionOf,
  upcast,
  versionedType,
  type Catalog,
  type DomainEvent,
  type EventData,
  type Recorded,
} from '@redress/contracts';
import { PermanentFailure } from '../failures';
import type { EventStore, Head } from '../stores/event-store';
import { contentOf, hashOf, type Envelope } from './envelope';
import type { Keyring } from './keyring';
import { pooledRandomBytes } from './random';

/** Fits EventStoreDB's append limit and Kafka's batch limit, both 1 MiB by default. */
const MAX_APPEND_BYTES = 900_000;

/** What all the events of one decision share. */
export type Provenance = Pick<
  Envelope,
  'time' | 'actor' | 'customerId' | 'caseId' | 'causationId' | 'fingerprint' | 'traceparent'
>;

/** One service's log in the domain's terms: it seals, versions and hashes on the way in, and undoes that on the way out. */
export class EventLog<Event extends DomainEvent = DomainEvent> {
  private readonly listeners: { heard(event: Event): void }[] = [];
  private readonly wentBackListeners: ((evidence: string) => void)[] = [];

  constructor(
    readonly catalog: Catalog,
    private readonly store: EventStore,
    private readonly keyring: Keyring,
  ) {}

  async append(
    stream: string,
    head: Head,
    events: readonly Event[],
    provenance: Provenance,
  ): Promise<Envelope[]> {
    const { time, actor, customerId, caseId, causationId, fingerprint, traceparent } = provenance;
    const envelopes: Envelope[] = [];
    let bytes = 0;
    const sealed = await Promise.all(
      events.map(async ({ type, data }) => ({
        type,
        data,
        stored: await this.seal({ ...data }, customerId),
      })),
    );
    for (const { type, data, stored } of sealed) {
      const previous = envelopes.at(-1) ?? head;
      const envelope: Envelope = {
        stream,
        revision: previous.revision + 1,
        id: pooledRandomBytes(12).toString('base64url'),
        type: versionedType(type, this.catalog.published[type] ?? this.catalog.privateEvents[type], data),
        schemaVersion: schemaVersionOf(this.catalog, type),
        time,
        actor,
        customerId,
        caseId: 'caseId' in data && typeof data.caseId === 'string' ? data.caseId : caseId,
        causationId,
        fingerprint,
        traceparent,
        data: stored,
        hash: '',
      };
      const content = contentOf(envelope);
      envelope.hash = hashOf(content, previous.hash);
      bytes += Buffer.byteLength(content);
      envelopes.push(envelope);
    }
    if (bytes > MAX_APPEND_BYTES)
      throw new PermanentFailure(`${bytes} bytes are too many for one append to ${stream}`);
    await this.store.append(stream, head, envelopes);
    for (const event of events) for (const listener of this.listeners) listener.heard(event);
    return envelopes;
  }

  /** A listener is for counting what this process records. A replay or a relay never calls it. */
  onRecorded(listener: (event: Event) => void): void {
    this.listeners.push({ heard: listener });
  }

  /** Says that the store has lost events that it once held. `evidence` is a sentence with no personal data. */
  wentBack(evidence: string): void {
    for (const listener of this.wentBackListeners) listener(evidence);
  }

  /** One loss may be heard several times, since each cache and each subscription notices it by itself. */
  onWentBack(listener: (evidence: string) => void): void {
    this.wentBackListeners.push(listener);
  }

  /** Decrypts and upcasts. */
  async open(envelope: Envelope): Promise<Recorded<Event>> {
    const { schemaVersion, time, actor, customerId, data } = envelope;
    const type = baseTypeOf(envelope.type);
    const clear =
      typeof data.personal === 'string' && customerId !== undefined
        ? { ...data, personal: await this.keyring.open(customerId, data.personal) }
        : data;
    const event = { type, time, actor, data: upcast(this.catalog, type, schemaVersion, clear) };
    if (this.isKnown(event, schemaVersion)) return event;
    throw new Error(
      `${type} version ${schemaVersion} was written by a newer release of Redress. Upgrade this one.`,
    );
  }

  private isKnown(event: Recorded<DomainEvent>, schemaVersion: number): event is Recorded<Event> {
    const { published, privateEvents } = this.catalog;
    const listed = Object.hasOwn(published, event.type) || Object.hasOwn(privateEvents, event.type);
    return listed && schemaVersion <= schemaVersionOf(this.catalog, event.type);
  }

  private async seal(data: EventData, customerId: string | undefined): Promise<EventData> {
    if (data.personal === undefined) return data;
    if (customerId === undefined) throw new TypeError('Personal data needs a customer whose key can seal it');
    return { ...data, personal: await this.keyring.seal(customerId, data.personal) };
  }
}
