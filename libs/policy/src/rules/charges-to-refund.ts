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
  const parts: Part[] = [];
  for (const charge of charges.toSorted(oldestFirst)) {
    const part = Math.min(amount - totalOf(parts), refundableOn(charge, taken));
    if (part > 0) parts.push({ paymentId: charge.id, amount: part });
  }
  return parts;
}
