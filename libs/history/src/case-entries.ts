import { dayOf, type Failure, type ServiceName } from '@redress/contracts';
import { incidentId } from '@redress/customer';
import type { Envelope } from '@redress/event-store';
import { inCausalOrder, ordersNamedBy, type Entry, type EntryOf } from './history';
import type { Logs } from './logs';

/** A case's entries without a scan: each stream that it can have touched is named by one read before. */
export async function entriesOfCase(logs: Logs, caseId: string): Promise<Entry[]> {
  async function own<Service extends ServiceName>(
    service: Service,
    envelopes: Envelope[],
  ): Promise<EntryOf<Service>[]> {
    const entries: EntryOf<Service>[] = [];
    for (const envelope of envelopes)
      if (envelope.caseId === caseId)
        entries.push({ service, envelope, event: await logs[service].log.open(envelope) });
    return entries;
  }
  async function read<Service extends ServiceName>(
    service: Service,
    kind: string,
    ids: string[],
  ): Promise<EntryOf<Service>[]> {
    const { events } = logs[service].storage;
    const streams = await Promise.all([...new Set(ids)].map((id) => events.readStream(`${kind}-${id}`, 0)));
    return own(service, streams.flat());
  }

  const inCase = await read('customer', 'case', [caseId]);
  const customerId = inCase[0]?.envelope.customerId;
  if (customerId === undefined) return [];
  const session = await read('agent', 'inquiry', [caseId]);
  const remedies = await read('policy', 'remedies', [customerId]);
  const charges = await read('payments', 'charge', [...session, ...remedies].flatMap(chargesNamedBy));
  const orders = await read('orders', 'order', [...remedies, ...charges].flatMap(ordersNamedBy));
  // An action that belongs to no order has a stream of its own.
  const actionIds = remedies.flatMap(({ event }) =>
    event.type === 'ShopActionAuthorized' ? event.data.action.id : [],
  );
  const actions = await read('orders', 'action', actionIds);
  const days = remedies.map(({ envelope }) => dayOf(envelope.time));
  const allowances = await read('policy', 'allowance', days);
  const failures = remedies.flatMap(({ event }) =>
    event.type === 'FailuresFound' ? event.data.failures : [],
  );
  const incidents = await own('customer', await incidentsOf(logs, failures));
  return inCausalOrder([
    ...inCase,
    ...incidents,
    ...orders,
    ...actions,
    ...remedies,
    ...allowances,
    ...charges,
    ...session,
  ]);
}

function chargesNamedBy({ event }: EntryOf<'agent'> | EntryOf<'policy'>): string[] {
  if (event.type === 'RefundCheckRequested') return [event.data.paymentId];
  return event.type === 'RefundAuthorized' ? event.data.quote.refunds.map(({ paymentId }) => paymentId) : [];
}

/** Every round of each failure's incidents. */
async function incidentsOf({ customer }: Logs, failures: Failure[]): Promise<Envelope[]> {
  const streams = new Map<string, Envelope[]>();
  for (const failure of failures) {
    for (let round = 0; ; round += 1) {
      const stream = `incident-${incidentId(failure, round)}`;
      const envelopes = streams.get(stream) ?? (await customer.storage.events.readStream(stream, 0));
      if (envelopes.length === 0) break;
      streams.set(stream, envelopes);
    }
  }
  return [...streams.values()].flat();
}
