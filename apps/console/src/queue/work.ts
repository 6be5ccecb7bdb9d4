import type { ExceptionView, TicketView } from '../api/views';
import { CAUSES, REASONS, groundsIn } from '../words/labels';
import { money } from '../words/money';
import { counted } from '../words/quantities';

/** An exception or a ticket, as a line of the queue. */
export interface Work {
  kind: 'exceptions' | 'tickets';
  id: string;
  title: string;
  summary: string;
  customerId: string;
  /** The order, or how many customers there are. Without it, the line names the customer. */
  about?: string;
  amount?: string;
  dueAt: string;
}

export const exceptionWork = (exception: ExceptionView): Work => ({
  kind: 'exceptions',
  id: exception.id,
  title: REASONS[exception.reason],
  summary: groundsIn(exception.grounds),
  customerId: exception.customerId,
  about: exception.orderId,
  amount: money(exception),
  dueAt: exception.escalatesAt,
});

export const ticketWork = ({
  id,
  cause,
  question,
  customerId,
  incident,
  offer,
  denial,
  dueAt,
}: TicketView): Work => ({
  kind: 'tickets',
  id,
  title: CAUSES[cause],
  summary: question,
  customerId,
  about: incident ? counted(incident.customers, 'customer') : (denial?.orderId ?? offer?.orderId),
  amount: offer && money(offer),
  dueAt,
});

/** Merges lists that come a page at a time. What a later page could still come before is held back. */
export function byDeadline<T extends { dueAt: string }>(lists: { items: T[]; hasMore: boolean }[]): T[] {
  const due = ({ dueAt }: T): number => Date.parse(dueAt);
  const horizon = Math.min(
    ...lists.filter(({ hasMore }) => hasMore).map(({ items }) => Math.max(...items.map(due))),
  );
  return lists
    .flatMap(({ items }) => items)
    .filter((item) => due(item) <= horizon)
    .sort((a, b) => due(a) - due(b));
}
