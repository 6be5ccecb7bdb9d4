import type { AgentEvent } from '@redress/agent/events';
import type { DomainEvent, Recorded, ServiceName } from '@redress/contracts';
import type { CustomerEvent } from '@redress/customer/events';
import type { Envelope, LogPage, Runtime, Storage } from '@redress/event-store';
import type { OrdersEvent } from '@redress/orders/events';
import type { PaymentsEvent } from '@redress/payments/events';
import { idleRuntime, withStored, type StoredOptions } from '@redress/platform';
import type { PolicyEvent } from '@redress/policy/events';
import { SERVICE_CATALOGS } from './catalogs';

const PAGE_SIZE = 500;

export interface EventsOf {
  customer: CustomerEvent;
  orders: OrdersEvent;
  policy: PolicyEvent;
  payments: PaymentsEvent;
  agent: AgentEvent;
}

/** Each service's idle runtime, typed by its events. */
export type Logs = { [Service in ServiceName]: Runtime<EventsOf[Service]> };

export async function logsOn(storageOf: (service: ServiceName) => Promise<Storage>): Promise<Logs> {
  const open = async <Service extends ServiceName>(service: Service): Promise<Runtime<EventsOf[Service]>> =>
    idleRuntime(SERVICE_CATALOGS[service], await storageOf(service));
  return {
    customer: await open('customer'),
    orders: await open('orders'),
    policy: await open('policy'),
    payments: await open('payments'),
    agent: await open('agent'),
  };
}

export const withLogs = <T>(options: StoredOptions, use: (logs: Logs) => Promise<T>): Promise<T> =>
  withStored(options, async (stored) => use(await logsOn((service) => stored.storageOf(service))));

/** A whole log, a page at a time. */
export async function* envelopesIn({ storage }: { storage: Storage }): AsyncGenerator<Envelope> {
  let page: LogPage | undefined;
  do {
    page = await storage.events.readAll(page?.position, PAGE_SIZE);
    yield* page.events;
  } while (!page.atEnd);
}

export async function eventsIn<Event extends DomainEvent>(
  { storage, log }: Runtime<Event>,
  stream: string,
): Promise<Recorded<Event>[]> {
  const events: Recorded<Event>[] = [];
  for (const envelope of await storage.events.readStream(stream, 0)) events.push(await log.open(envelope));
  return events;
}

/** `case-case_1` gives `case_1`. */
export const idOf = ({ stream }: Envelope): string => stream.slice(stream.indexOf('-') + 1);

/** Such an envelope opens with no key, as it would after an erasure. */
export const impersonal = (envelope: Envelope): Envelope => ({
  ...envelope,
  data: { ...envelope.data, personal: undefined },
});
