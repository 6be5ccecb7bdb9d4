import {
  baseTypeOf,
  schemaVersionOf,
  SERVICES,
  upcast,
  type Catalog,
  type DomainEvent,
  type EventOf,
  type ServiceName,
} from '@redress/contracts';
import type { Envelope } from '@redress/event-store';
import type { Place } from '../findings';
import { SERVICE_CATALOGS } from './catalogs';
import { KNOWN_EVENTS } from './known-events';

export interface Context {
  id: string;
  where: Place;
  /** The event's time in milliseconds, by its own service's clock. */
  at: number;
  actor: string;
  customerId?: string;
  causationId?: string;
}

/** An event as the checks see it. Its `personal` field is still ciphertext, and no check reads it. */
export type Entry<Service extends ServiceName> = EventOf<(typeof SERVICE_CATALOGS)[Service]> & Context;

/** A stream is named `kind-id`. */
export const subjectOf = ({ where: { stream } }: Context): string => stream.slice(stream.indexOf('-') + 1);

/** The latest schema versions, by service and type. */
const LATEST_VERSIONS = new Map(
  SERVICES.map((service) => {
    const catalog: Catalog = SERVICE_CATALOGS[service];
    const types = Object.keys(KNOWN_EVENTS[service]);
    return [service, new Map(types.map((type) => [type, schemaVersionOf(catalog, type)]))];
  }),
);

function isKnown<Service extends ServiceName>(
  service: Service,
  entry: DomainEvent & Context,
  schemaVersion: number,
): entry is Entry<Service> & DomainEvent {
  return schemaVersion <= (LATEST_VERSIONS.get(service)?.get(entry.type) ?? -Infinity);
}

/** The entry is absent for a type or version that the audit does not know. */
export function entryOf<Service extends ServiceName>(
  service: Service,
  { id, type: stored, schemaVersion, time, actor, customerId, causationId, data }: Envelope,
  where: Place,
): Entry<Service> | undefined {
  const type = baseTypeOf(stored);
  const current = upcast(SERVICE_CATALOGS[service], type, schemaVersion, data);
  const entry = { type, data: current, id, where, at: Date.parse(time), actor, customerId, causationId };
  return isKnown(service, entry, schemaVersion) ? entry : undefined;
}
