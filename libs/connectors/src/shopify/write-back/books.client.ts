import { totalOf } from '@redress/contracts';
import { Books, paymentsIn, BooksRead, READ_BOOKS, unfailedRefundsOf } from '@redress/shopify';
import { LeftToStaff, NO_SUCH_ORDER, type Writing } from './writing.client';

export async function readBooks({ shopify, orderId: id }: Writing): Promise<Books> {
  const { order } = await shopify.query(BooksRead, READ_BOOKS, { id });
  if (!order) throw new LeftToStaff(NO_SUCH_ORDER);
  return order;
}

/** Whoever unpacks a return may refund it in Shopify, and record its arrival before the sync has seen that. */
export function requireNoNewRefund({ action: { refundedOutside = 0 } }: Writing, books: Books): void {
  const refunds = unfailedRefundsOf(paymentsIn(books));
  if (totalOf(refunds.filter(({ refundId }) => refundId === undefined)) > refundedOutside)
    throw new LeftToStaff('The order has a refund in Shopify that the offer did not allow for.');
}
