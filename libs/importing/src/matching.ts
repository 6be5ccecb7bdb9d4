// One payment can come as a charge id from Stripe, as a payment intent from Shopify, or with no id at all. Recorded
// twice it would look like a duplicate charge, and its refunds would count twice. These answer what to put instead.
import { formatMoney, sum, type Money, type Payment } from '@redress/contracts';
import { BadRecord, isPlaceholder, type PaymentRecord } from '@redress/shop-records';
import { orderOfPayment } from '@redress/shopify';
import type { Target } from './targets/target';

/** What to put for a payment, or why the file's word on it is not taken. */
export type Match = PaymentRecord | BadRecord;

export const isSameMoney = (a: Money, b: Money): boolean =>
  a.amount === b.amount && a.currency === b.currency;

export const refundedOn = (payments: readonly Payment[]): number =>
  sum(payments.map(({ refunded }) => refunded));

export const isSynced = ({ id }: Payment): boolean => orderOfPayment(id) !== undefined;

export const isIntent = (id: string): boolean => id.startsWith('pi_');

/** What is known stays, so that files which word a payment differently do not undo each other. */
export const onto = (
  { id, refunded, ...known }: Payment,
  change: Partial<PaymentRecord['stated']>,
): PaymentRecord => ({ id, stated: { ...known, ...change } });

/** The payments of an order, as the shop's file gives them. `ofOrder` are those that it has already. */
export async function matchOrderPayments(
  target: Target,
  orderId: string,
  payments: readonly PaymentRecord[],
  ofOrder: readonly Payment[],
): Promise<Match[]> {
  // A connected shop states its payments itself, and a file can only repeat them.
  if (ofOrder.some(isSynced)) return [];
  const matches: Match[] = [];
  let unclaimed = ofOrder.filter(
    ({ id }) => !isPlaceholder(id, orderId) && !payments.some((each) => each.id === id),
  );
  for (const payment of payments) {
    if (isPlaceholder(payment.id, orderId)) return matchPlaceholder(payment, ofOrder);
    const known = ofOrder.find(({ id }) => id === payment.id) ?? (await target.payment(payment.id));
    const match = known ? matchKnown(payment, known) : matchNew(payment, unclaimed);
    matches.push(match);
    unclaimed = unclaimed.filter(({ id }) => match instanceof BadRecord || id !== match.id);
  }
  return matches;
}

function matchKnown({ stated }: PaymentRecord, known: Payment): Match {
  const { customerId, orderId, refunds, refunded, gateway = known.gateway } = stated;
  return isSameMoney(known, stated)
    ? onto(known, { customerId, orderId, refunds, refunded, gateway })
    : disagreement(stated, known);
}

/** A second charge id is a second charge. A payment intent may be a charge that is already there. */
function matchNew(payment: PaymentRecord, others: readonly Payment[]): Match {
  const { id, stated } = payment;
  const candidates = others.filter((other) => isIntent(id) !== isIntent(other.id));
  const twin = candidates.findLast((other) => isSameMoney(other, stated));
  if (!twin) return candidates[0] ? disagreement(stated, candidates[0]) : payment;
  // The file's sum may include what went back on the order's other payments.
  const elsewhere = refundedOn(candidates) - twin.refunded;
  return onto(twin, { refunds: stated.refunds, refunded: Math.max(0, (stated.refunded ?? 0) - elsewhere) });
}

const disagreement = (stated: Money, known: Payment): BadRecord =>
  new BadRecord(
    `its payment is ${formatMoney(stated)} here, but ${known.id} is known as ${formatMoney(known)}. The order was imported, and the payment stays as it was`,
  );

function matchPlaceholder(placeholder: PaymentRecord, ofOrder: readonly Payment[]): PaymentRecord[] {
  const { refunded = 0 } = placeholder.stated;
  if (ofOrder.every(({ id }) => id === placeholder.id)) return [placeholder];
  const [only, ...further] = ofOrder;
  if (only && further.length === 0 && isSameMoney(only, placeholder.stated))
    return [onto(only, { refunded })];
  if (refunded <= refundedOn(ofOrder)) return [];
  throw new BadRecord(
    'it does not say which of its payments was refunded. Import their Stripe charges first',
  );
}
