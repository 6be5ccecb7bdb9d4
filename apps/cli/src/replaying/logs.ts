import {
  CATALOGS,
  type AgentEvent,
  type CustomerEvent,
  type DomainEvent,
  type OrdersEvent,
  type PaymentsEvent,
  type PolicyEvent,
  type Recorded,
  type ServiceName,
} from '@redress/contracts';
import { Runtime, systemClock, type Envelope, type LogPage, type Storage } from '@redress/event-store';
import { openStored, quietLogger, type StoredOptions } from '../stored';

const PAGE_SIZE = 500;

export interface EventsOf {
  customer: CustomerEvent;
  orders: OrdersEvent;
  policy: PolicyEvent;
  payments: PaymentsEvent;
  agent: AgentEvent;
}

/** Each service's runtime, typed by its events. None is started, so nothing is relayed and no worker runs. */
export type Logs = { [Service in ServiceName]: Runtime<EventsOf[Service]> };

export async function logsOn(storageOf: (service: ServiceName) => Promise<Storage>): Promise<Logs> {
  const open = async <Service extends ServiceName>(service: Service): Promise<Runtime<EventsOf[Service]>> =>
    new Runtime(CATALOGS[service], await storageOf(service), systemClock, quietLogger());
  return {
    customer: await open('customer'),
    orders: await open('orders'),
    policy: await open('policy'),
    payments: await open('payments'),
    agent: await open('agent'),
  };
}

export async function withLogs<T>(options: StoredOptions, use: (logs: Logs) => Promise<T>): Promise<T> {
  const stored = openStored(options);
  try {
    return await use(await logsOn((service) => stored.storageOf(service)));
  } finally {
    await stored.close();
  }
}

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
