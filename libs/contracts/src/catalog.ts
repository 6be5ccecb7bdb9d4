import type { DtoClass } from './schema/dto';

export const SERVICES = ['customer', 'orders', 'policy', 'payments', 'agent'] as const;
export type ServiceName = (typeof SERVICES)[number];

/** Whatever keeps a log, keys and a consumer group. Connectors decide nothing, so theirs is no part of an audit or a timeline. */
export const LOG_OWNERS = [...SERVICES, 'connectors'] as const;
export type LogOwner = (typeof LOG_OWNERS)[number];

export type EventData = Record<string, unknown>;
export type DtoClasses = Record<string, DtoClass>;

/** What the other services know of one service's events. */
export interface PublishedCatalog {
  service: LogOwner;
  /** These events are relayed to the other services. */
  published: DtoClasses;
  /** Upcasters by event type: the first function lifts schema version 1 to 2, the next 2 to 3, and so on. */
  upcasters?: Record<string, ((data: EventData) => EventData)[]>;
}

/**
 * Everything that one service records. Personal data goes under an event's `personal` field, which is
 * encrypted with the customer's key and is absent once that key is gone.
 */
export interface Catalog extends PublishedCatalog {
  /** These events never leave the service's own log. */
  privateEvents: DtoClasses;
}

type Union<S extends DtoClasses> = {
  [Type in keyof S & string]: { type: Type; data: InstanceType<S[Type]> };
}[keyof S & string];

export type EventOf<C extends Catalog> = Union<C['published']> | Union<C['privateEvents']>;

export interface DomainEvent {
  type: string;
  data: object;
}

/** An event as a fold sees it. */
export type Recorded<Event extends DomainEvent> = Event & { time: string; actor: string };

export const schemaVersionOf = (catalog: PublishedCatalog, type: string): number =>
  1 + (catalog.upcasters?.[type]?.length ?? 0);

/** The one path from an old event to its current shape, for loads, consumers, rebuilds and audits alike. */
export function upcast(
  catalog: PublishedCatalog,
  type: string,
  schemaVersion: number,
  data: EventData,
): EventData {
  const steps = catalog.upcasters?.[type]?.slice(schemaVersion - 1) ?? [];
  return steps.reduce((older, step) => step(older), data);
}
