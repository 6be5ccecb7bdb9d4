import { historyOf, timelineOf, type Entry, type Logs } from '@redress/history';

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
  'ShopActionRequested',
  'ShopActionEnded',
  'RefundAuthorized',
  'RefundAccepted',
  'RefundFailed',
  'TicketOpened',
]);

/** What the services stored about a customer since their case opened. */
async function entriesOf(logs: Logs, customerId: string): Promise<Entry[]> {
  const { entries } = await historyOf(logs, 'customer', customerId);
  return entries.slice(entries.findIndex(({ event }) => event.type === 'CaseOpened'));
}

export async function decidingEventsOf(logs: Logs, customerId: string): Promise<string[]> {
  return (await entriesOf(logs, customerId))
    .map(({ event }) => event.type)
    .filter((type) => DECIDING_EVENTS.has(type));
}

export const briefTimelineOf = async (logs: Logs, customerId: string): Promise<string[]> =>
  timelineOf(await entriesOf(logs, customerId), { brief: true });
