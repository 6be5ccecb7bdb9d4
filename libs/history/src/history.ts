import { baseTypeOf, compareTimes, type Recorded, type ServiceName } from '@redress/contracts';
import type { Envelope } from '@redress/event-store';
import { orderStream } from '@redress/orders';
import { ConfigError } from '@redress/platform';
import { envelopesIn, idOf, type EventsOf, type Logs } from './logs';

export type Subject = 'case' | 'order' | 'customer';

export interface EntryOf<Service extends ServiceName> {
  service: Service;
  envelope: Envelope;
  event: Recorded<EventsOf[Service]>;
}

export type Entry<Of extends ServiceName = ServiceName> = { [Service in Of]: EntryOf<Service> }[Of];

/** Events in causal order. */
export interface History {
  /** What happened to the subject. */
  entries: Entry[];
  /** The subject's cases, orders and charges in full, to fold. */
  related: Entry[];
}

/** Reads each log once, and keeps one customer's events. */
export async function historyOf(logs: Logs, subject: Subject, id: string): Promise<History> {
  const customerId = subject === 'customer' ? id : await ownerOf(logs, subject, id);
  const all = customerId === undefined ? [] : await entriesOf(logs, customerId);
  if (all.length === 0) throw new ConfigError(`The logs hold no ${subject} ${id}.`);
  if (subject === 'customer') return { entries: all, related: all };
  if (subject === 'order') {
    const entries = aboutOrders(all, new Set([id]));
    return { entries, related: entries };
  }
  const entries = all.filter(({ envelope }) => envelope.caseId === id);
  const streams = new Set(entries.map(({ envelope }) => envelope.stream));
  const records = aboutOrders(all, new Set(entries.flatMap(ordersNamedBy))).filter(
    ({ service }) => service === 'orders' || service === 'payments',
  );
  for (const { envelope } of records) streams.add(envelope.stream);
  return { entries, related: all.filter(({ envelope }) => streams.has(envelope.stream)) };
}

async function ownerOf(logs: Logs, subject: 'case' | 'order', id: string): Promise<string | undefined> {
  const { storage } = subject === 'case' ? logs.customer : logs.orders;
  return (await storage.events.readStream(`${subject}-${id}`, 0))[0]?.customerId;
}

async function entriesOf(logs: Logs, customerId: string): Promise<Entry[]> {
  // Incidents and the daily cap are the whole shop's streams, and name the case alone.
  const cases = new Set<string | undefined>();
  async function read<Service extends ServiceName>(service: Service): Promise<EntryOf<Service>[]> {
    const entries: EntryOf<Service>[] = [];
    for await (const envelope of envelopesIn(logs[service])) {
      if (envelope.customerId !== customerId && !cases.has(envelope.caseId)) continue;
      if (baseTypeOf(envelope.type) === 'CaseOpened') cases.add(idOf(envelope));
      entries.push({ service, envelope, event: await logs[service].log.open(envelope) });
    }
    return entries;
  }
  return inCausalOrder([
    ...(await read('customer')),
    ...(await read('orders')),
    ...(await read('policy')),
    ...(await read('payments')),
    ...(await read('agent')),
  ]);
}

/** The orders' own events, their charges', and those of every case that made a claim on one. */
function aboutOrders(all: Entry[], orderIds: ReadonlySet<string>): Entry[] {
  const naming = all.filter((entry) => ordersNamedBy(entry).some((id) => orderIds.has(id)));
  const cases = new Set(naming.flatMap(({ envelope }) => envelope.caseId ?? []));
  const records = new Set(
    naming
      .filter(({ service }) => service === 'orders' || service === 'payments')
      .map(({ envelope }) => envelope.stream),
  );
  return all.filter(
    (entry) =>
      records.has(entry.envelope.stream) ||
      (entry.envelope.caseId !== undefined &&
        cases.has(entry.envelope.caseId) &&
        entry.service !== 'orders' &&
        entry.service !== 'payments'),
  );
}

export function ordersNamedBy({ service, envelope, event: { data } }: Entry): string[] {
  return [
    service === 'orders' && envelope.stream.startsWith(`${orderStream.name}-`) ? idOf(envelope) : undefined,
    'orderId' in data ? data.orderId : undefined,
    'complaint' in data ? data.complaint?.orderId : undefined,
    'claim' in data ? data.claim.orderId : undefined,
    'action' in data ? data.action.orderId : undefined,
    'capture' in data ? data.capture.orderId : undefined,
    'refund' in data ? data.refund.orderId : undefined,
  ].filter((id) => id !== undefined);
}

/** Entries are sorted by time, but never an effect before its cause or a stream out of order, whatever the services' clocks said. */
export function inCausalOrder<Each extends { service: string; envelope: Envelope }>(entries: Each[]): Each[] {
  const placeOf = ({ service, envelope }: Each, back = 0): string =>
    `${service} ${envelope.stream} ${envelope.revision - back}`;
  const byId = new Map<string | undefined, Each>(entries.map((entry) => [entry.envelope.id, entry]));
  const byPlace = new Map(entries.map((entry) => [placeOf(entry), entry]));
  const seen = new Set<Each>();
  const ordered: Each[] = [];
  function place(entry: Each | undefined): void {
    if (!entry || seen.has(entry)) return;
    seen.add(entry);
    place(byPlace.get(placeOf(entry, 1)));
    place(byId.get(entry.envelope.causationId));
    ordered.push(entry);
  }
  entries.toSorted((a, b) => compareTimes(a.envelope.time, b.envelope.time)).forEach(place);
  return ordered;
}
