import type { Shape } from './schema/shape';

export const SERVICES = ['customer', 'orders', 'policy', 'payments', 'agent'] as const;
export type ServiceName = (typeof SERVICES)[number];

export type EventData = Record<string, unknown>;
export type Shapes = Record<string, Shape>;

/**
 * Everything that one service records. Personal data goes under an event's `personal` field, which is
 * encrypted with the customer's key and is absent once that key is gone.
 */
export interface Catalog<Published extends Shapes = Shapes, Kept extends Shapes = Shapes> {
  service: ServiceName;
  /** Relayed to the other services. */
  published: Published;
  /** Never leave the service's own log. */
  kept: Kept;
  /** By event type: the first function lifts schema version 1 to 2, the next 2 to 3, and so on. */
  upcasters?: Record<string, ((data: EventData) => EventData)[]>;
}

type Union<S extends Shapes> = {
  [Type in keyof S & string]: { type: Type; data: InstanceType<S[Type]> };
}[keyof S & string];

export type EventOf<C extends Catalog> = Union<C['published']> | Union<C['kept']>;

export interface DomainEvent {
  type: string;
  data: object;
}

/** An event as a fold sees it. */
export type Recorded<Event extends DomainEvent> = Event & { time: string; actor: string };

export const schemaVersionOf = (catalog: Catalog, type: string): number =>
  1 + (catalog.upcasters?.[type]?.length ?? 0);

/** The one path from an old event to its current shape, for loads, consumers and rebuilds alike. */
export function upcast(catalog: Catalog, type: string, schemaVersion: number, data: EventData): EventData {
  const steps = catalog.upcasters?.[type]?.slice(schemaVersion - 1) ?? [];
  return steps.reduce((older, step) => step(older), data);
}
