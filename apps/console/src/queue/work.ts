import type { ExceptionView, TicketView } from '../api/views';
import { CAUSES, REASONS, groundsIn, topicIn } from '../words/labels';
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
  topic?: string;
  isUrgent?: boolean;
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
  topic,
  priority,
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
  topic: topic === 'other' ? undefined : topicIn(topic),
  isUrgent: priority === 'urgent',
  dueAt,
});

type Ranked = Pick<Work, 'dueAt' | 'isUrgent'>;

const compareUrgency = (a: Ranked, b: Ranked): number =>
  Number(b.isUrgent ?? false) - Number(a.isUrgent ?? false) || Date.parse(a.dueAt) - Date.parse(b.dueAt);

/**
 * Merges lists that come a page at a time: urgent work first, then by deadline. What a later page could still
 * come before is held back.
 */
export function byUrgency<T extends Ranked>(lists: { items: T[]; hasMore: boolean }[]): T[] {
  const horizons = lists
    .filter(({ hasMore }) => hasMore)
    .map(({ items }) => items.toSorted(compareUrgency).at(-1));
  return lists
    .flatMap(({ items }) => items)
    .filter((item) => horizons.every((last) => last && compareUrgency(item, last) <= 0))
    .sort(compareUrgency);
}
