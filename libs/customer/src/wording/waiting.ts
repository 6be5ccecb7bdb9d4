import { formatMoney, type RecurrenceFound, type Refund } from '@redress/contracts';
import { forOrder, listed } from './phrases';

export const exceptionRequested = (about: { orderId?: string }): string =>
  `I've checked the records, and a refund${forOrder(about)} needs a manager's approval. I've asked for it, and will write here when they have decided. Nothing has been refunded for this yet.`;

export const STILL_WITH_MANAGER =
  "I've added that to your case. It is still waiting for a manager, whose decision can't be given in this chat.";

export const EXCEPTION_OVERDUE = "I'm sorry, a manager hasn't decided yet. I've escalated your case.";

export const TICKET_OVERDUE =
  "I'm sorry that nobody has replied yet. Your case is now marked as overdue for our team.";

export const held = (refund: Refund): string =>
  `Your refund of ${formatMoney(refund)}${forOrder(refund)} is approved, and has not been paid yet: the shop has paused payments. You'll get its reference here when it goes out.`;

export const lateAgain = ({ deliveries, withinDays }: RecurrenceFound): string =>
  `I'm sorry that this has happened again: ${listed(deliveries.map(({ orderId }) => `order ${orderId}`))} were late within ${withinDays} days. The cause is unknown, so I've asked our team to look into it. That won't hold up a refund.`;
