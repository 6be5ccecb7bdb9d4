import { compareTimes, totalOf, type Charge, type Quote, type QuotedRefund } from '@redress/contracts';

type Part = Omit<QuotedRefund, 'refundId'>;

export const oldestFirst = (a: Charge, b: Charge): number =>
  compareTimes(a.capturedAt, b.capturedAt) || (a.id < b.id ? -1 : 1);

/** What a charge can still give back. Policy counts its own quotes, since Payments may not have heard of them yet. */
export function refundableOn(charge: Charge, taken: readonly Quote[]): number {
  const ours = taken.flatMap(({ refunds }) => refunds).filter(({ paymentId }) => paymentId === charge.id);
  return Math.max(0, charge.amount - totalOf(charge.outsideRefunds) - totalOf(ours));
}

/** Takes as much of `amount` as the charges still hold, oldest first. */
export function chargesToRefund(amount: number, charges: readonly Charge[], taken: readonly Quote[]): Part[] {
  const refundable = charges
    .toSorted(oldestFirst)
    .map((charge) => ({ paymentId: charge.id, amount: refundableOn(charge, taken) }));
  return firstPartOf(amount, refundable);
}

/** The first `amount` of some refunds. */
export function firstPartOf(amount: number, refunds: readonly Part[]): Part[] {
  const parts: Part[] = [];
  for (const { paymentId, amount: room } of refunds) {
    const part = Math.min(amount - totalOf(parts), room);
    if (part > 0) parts.push({ paymentId, amount: part });
  }
  return parts;
}
