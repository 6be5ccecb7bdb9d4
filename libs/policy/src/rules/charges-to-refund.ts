import {
  compareTimes,
  totalOf,
  type Charge,
  type Order,
  type Quote,
  type QuotedRefund,
} from '@redress/contracts';

type Part = Omit<QuotedRefund, 'refundId'>;

export const oldestFirst = (a: Charge, b: Charge): number =>
  compareTimes(a.capturedAt, b.capturedAt) || (a.id < b.id ? -1 : 1);

/** What a charge can still give back. Policy counts its own quotes, since Payments may not have heard of them yet. */
export function refundableOn(charge: Charge, taken: readonly Quote[]): number {
  const ours = taken.flatMap(({ refunds }) => refunds).filter(({ paymentId }) => paymentId === charge.id);
  return Math.max(0, charge.amount - totalOf(charge.outsideRefunds) - totalOf(ours));
}

/** Takes `amount` from the order's charges, oldest first. Answers nothing if the records do not bear it out. */
export function chargesToRefund(
  amount: number,
  order: Order,
  charges: Charge[],
  taken: readonly Quote[],
): Part[] | undefined {
  const paidWith = charges
    .filter(({ orderId, currency }) => orderId === order.id && currency === order.currency)
    .sort(oldestFirst);
  if (totalOf(paidWith) < order.total) return undefined;
  const parts: Part[] = [];
  for (const charge of paidWith) {
    const part = Math.min(amount - totalOf(parts), refundableOn(charge, taken));
    if (part > 0) parts.push({ paymentId: charge.id, amount: part });
  }
  return totalOf(parts) === amount ? parts : undefined;
}
