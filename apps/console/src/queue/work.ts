import {
  money,
  type ExceptionView,
  type ManualRefund,
  type QuoteStatus,
  type ShopActionView,
  type TicketView,
} from '@redress/api';
import { BY_HAND } from '@redress/contracts/browser';
import { CAUSES, REASONS, REMEDIES, groundsIn, topicIn } from '../words/labels';
import { worthIn } from '../words/offers';
import { counted } from '../words/quantities';
import { SHOP_ACTIONS, instructionOf } from '../words/shop-actions';

/** An exception, a ticket, a shop action or a refund to pay, as a line of the queue. */
export interface Work {
  kind: 'exceptions' | 'tickets' | 'shop-actions' | 'refunds';
  id: string;
  title: string;
  summary: string;
  customerId: string;
  /** The order, or how many customers there are. Without it, the line names the customer. */
  about?: string;
  amount?: string;
  topic?: string;
  isUrgent?: boolean;
  assignee?: string;
  dueAt: string;
}

const ENDED: QuoteStatus[] = ['done', 'closed', 'set_aside', 'superseded'];

export const exceptionWork = (exception: ExceptionView): Work => ({
  kind: 'exceptions',
  id: exception.id,
  title: REASONS[exception.reason],
  summary: groundsIn(exception.grounds),
  customerId: exception.customerId,
  about: exception.orderId,
  amount: worthIn(exception.quote),
  topic: exception.quote.remedy && REMEDIES[exception.quote.remedy],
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
  offerStatus,
  denial,
  assignee,
  dueAt,
}: TicketView): Work => ({
  kind: 'tickets',
  id,
  title: CAUSES[cause],
  summary: question,
  customerId,
  about: incident ? counted(incident.customers, 'customer') : (denial?.orderId ?? offer?.orderId),
  // An amount that is no longer on offer would read as one that is.
  amount: offer && (offerStatus === undefined || !ENDED.includes(offerStatus)) ? worthIn(offer) : undefined,
  topic: topic === 'other' ? undefined : topicIn(topic),
  assignee,
  isUrgent: priority === 'urgent',
  dueAt,
});

export const shopActionWork = (action: ShopActionView): Work => ({
  kind: 'shop-actions',
  id: action.id,
  title: SHOP_ACTIONS[action.kind],
  summary: instructionOf(action),
  customerId: action.customerId,
  about: action.orderId,
  topic: action.balanceDue
    ? `Collect ${money({ amount: action.balanceDue, currency: action.currency })} first`
    : undefined,
  dueAt: action.dueBy,
});

export function howToPay(refund: ManualRefund): string {
  const { gateway = BY_HAND } = refund;
  const where =
    gateway === BY_HAND ? 'the way that the customer paid' : `through ${gateway.replaceAll('_', ' ')}`;
  return `Refund ${money(refund)} ${where}`;
}

export const manualRefundWork = (refund: ManualRefund): Work => ({
  kind: 'refunds',
  id: refund.id,
  title: 'Refund to pay',
  summary: howToPay(refund),
  customerId: refund.customerId,
  about: refund.orderId,
  amount: money(refund),
  dueAt: refund.dueBy,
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
