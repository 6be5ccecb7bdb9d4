import { compareTimes, formatMoney, isAmount, isCurrency, type ServiceName } from '@redress/contracts';
import type { Envelope, EventStore, LogPage } from '@redress/event-store';
import { isObject } from 'class-validator';
import { printable, styled } from '../terminal';

const PAGE_SIZE = 500;

/** The fields that say most about an event, wherever in its data they are. */
const TELLING_FIELDS = [
  'from',
  'tool',
  'template',
  'reason',
  'orderId',
  'status',
  'via',
  'cause',
  'gatewayId',
];

/** The events on which money and outcomes turn. */
const DECIDING_EVENTS = new Set([
  'ClaimDenied',
  'QuoteVoided',
  'ExceptionRequested',
  'ExceptionDecided',
  'DecisionBlocked',
  'ConsentGiven',
  'ConsentWithdrawn',
  'OrderCancelled',
  'ReturnRequested',
  'ReturnReceived',
  'RefundAuthorized',
  'RefundAccepted',
  'RefundFailed',
  'TicketOpened',
]);

export type Logs = Map<ServiceName, EventStore>;

interface Entry extends Envelope {
  service: ServiceName;
}

/** What the services stored about a customer since their case opened. */
async function eventsOf(logs: Logs, customerId: string): Promise<Entry[]> {
  const all = inCausalOrder((await readLogs(logs)).filter((event) => event.customerId === customerId));
  return all.slice(all.findIndex(({ type }) => type === 'CaseOpened'));
}

export async function decidingEventsOf(logs: Logs, customerId: string): Promise<string[]> {
  return (await eventsOf(logs, customerId))
    .map(({ type }) => type)
    .filter((type) => DECIDING_EVENTS.has(type));
}

/** One line for each event. */
export async function timelineOf(logs: Logs, customerId: string): Promise<string[]> {
  const events = await eventsOf(logs, customerId);
  const start = events[0]?.time;
  return events.map(({ time, service, type, data }) => {
    const elapsed = `+${compareTimes(time, start ?? time)} ms`.padStart(8);
    const details = printable([...new Set(detailsOf(data))].join(', '));
    return `${styled('dim', elapsed)}  ${styled('magenta', service.padEnd(9))} ${type.padEnd(22)} ${styled('dim', details)}`.trimEnd();
  });
}

async function readLogs(logs: Logs): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [service, store] of logs) {
    let page: LogPage | undefined;
    do {
      page = await store.readAll(page?.position, PAGE_SIZE);
      entries.push(...page.events.map((event) => ({ ...event, service })));
    } while (!page.atEnd);
  }
  return entries;
}

/** By time, and within one millisecond a cause before its effect. */
function inCausalOrder(events: Entry[]): Entry[] {
  const ordered = new Set<Entry>();
  function place(event: Entry): void {
    if (ordered.has(event)) return;
    const precedes = ({ id, service, stream, revision }: Entry): boolean =>
      id === event.causationId ||
      (service === event.service && stream === event.stream && revision < event.revision);
    events.filter(precedes).forEach(place);
    ordered.add(event);
  }
  events.toSorted((a, b) => compareTimes(a.time, b.time)).forEach(place);
  return [...ordered];
}

function detailsOf(data: unknown): string[] {
  if (!isObject<Record<string, unknown>>(data)) return [];
  const { amount, currency, facts, ...rest } = data;
  return [
    ...(isAmount(amount) && isCurrency(currency) ? [formatMoney({ amount, currency })] : []),
    ...TELLING_FIELDS.map((field) => rest[field]).filter((value) => typeof value === 'string'),
    ...Object.values(rest).flatMap(detailsOf),
  ];
}
