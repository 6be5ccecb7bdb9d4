import type { Denial, FinalDenialCode, OrderStatus, OrderSummary, Question } from '@redress/contracts';
import { listed } from './phrases';

export const FAREWELL = 'If there is anything else, write here at any time, or ask for a person.';

export const LAPSED =
  "I haven't heard back, so I'm closing this for now. Write here at any time to pick it up again.";

const STATUS_WORDS: Record<OrderStatus, string> = {
  PENDING: 'not yet being prepared',
  PROCESSING: 'being prepared',
  SHIPPED: 'on its way',
  DELIVERED: 'delivered',
  CANCELLED: 'cancelled',
  RETURN_REQUESTED: 'return requested',
  PARTIALLY_REFUNDED: 'partly refunded',
  REFUNDED: 'refunded',
};

const namesIn = ({ items }: OrderSummary): string => listed([...new Set(items.map(({ name }) => name))]);

export function questionText(question: Question, orders: readonly OrderSummary[]): string {
  const [order] = orders;
  switch (question) {
    case 'which_order': {
      const choices = orders.map(
        (each, i) => `${i + 1}. ${namesIn(each)} (order ${each.id}, ${STATUS_WORDS[each.status]})`,
      );
      return ['I can help with that. Which order is it about, and what went wrong?', ...choices].join('\n');
    }
    case 'which_items':
      return `${order ? `Order ${order.id} holds ${namesIn(order)}. ` : ''}Which items is this about, and how many? You can also say "all of it".`;
    case 'what_is_wrong':
      return `What went wrong${order ? ` with order ${order.id} (${namesIn(order)})` : ''}? For example, an item may be damaged, missing or late, or you may have changed your mind.`;
  }
}

export function denialText(code: FinalDenialCode, { orderId, windowDays }: Denial): string {
  const order = orderId === undefined ? 'this order' : `order ${orderId}`;
  const why: Record<FinalDenialCode, string> = {
    not_delivered: `Our records don't show that as delivered from ${order}, so I can't refund it for this reason.`,
    outside_window: `I'm sorry, I can't refund ${order}: our policy covers this for ${windowDays ?? 0} days after delivery, and those have passed.`,
    already_refunded: `A refund or return already covers that${orderId === undefined ? '' : ` on ${order}`}, so I can't offer another.`,
    not_late: `Our records don't show ${order} as later than it was promised, so I can't refund the delivery fee.`,
    no_promise: `No delivery time was promised for ${order}, so I can't refund the delivery fee.`,
    no_duplicate:
      'I checked your charges, and none of them counts as a duplicate of another, so there is nothing for me to refund.',
    not_cancellable: `I can't cancel ${order}, because it is already being prepared or has been sent.`,
    nothing_paid: `Nothing was paid for that on ${order}, so there is nothing to refund.`,
  };
  return `${why[code]} If you'd like someone to look at it again, ask for a person.`;
}
