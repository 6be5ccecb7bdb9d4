// One payment can come as a charge id from Stripe, as a payment intent from Shopify, or with no id at all. Recorded
// twice it would look like a duplicate charge, and its refunds would count twice. These answer what to put instead.
import { sum, type Payment, type StatedCharge } from '@redress/contracts';
import { standInsOf } from './ids';
import { BadRecord, type ChargeRecord, type PaymentRecord } from './records';
import type { Target } from './targets/target';

/** What is known stays, so that files which word a payment differently do not undo each other. */
const onto = ({ id, refunded, ...known }: Payment, stated: ChargeRecord['stated']): PaymentRecord => ({
  id,
  stated: {
    ...known,
    orderId: known.orderId ?? stated.orderId,
    refunds: stated.refunds,
    refunded: stated.refunded,
  },
});

const isSameMoney = (a: ChargeRecord['stated'], b: ChargeRecord['stated']): boolean =>
  a.amount === b.amount && a.currency === b.currency;

/** The payments of an order, as the shop's file gives them. */
export async function matchOrderPayments(
  target: Target,
  orderId: string,
  payments: readonly PaymentRecord[],
): Promise<PaymentRecord[]> {
  const matched: PaymentRecord[] = [];
  for (const payment of payments) {
    const { id, stated } = payment;
    const known = await target.payment(id);
    const isStandIn = standInsOf(orderId).includes(id);
    if (known && (known.amount > 0 || !isStandIn)) {
      const isSame = isSameMoney(known, stated) && (known.orderId ?? orderId) === orderId;
      const isOwn = known.customerId === stated.customerId;
      matched.push(isSame && isOwn && !isStandIn ? onto(known, stated) : payment);
      continue;
    }
    const others = (await target.paymentsOf(orderId)).filter(
      (other) => other.amount > 0 && ![...payments, ...matched].some((each) => each.id === other.id),
    );
    // A second charge id is a second charge. A payment intent, or no id, may be a charge that is already there.
    const candidates = others.filter(
      (other) =>
        isStandIn || (!standInsOf(orderId).includes(other.id) && isIntent(id) !== isIntent(other.id)),
    );
    const twin = candidates.findLast((other) => isSameMoney(other, stated));
    if (twin) matched.push(withTotalOf(twin, candidates, stated));
    else if (!isStandIn) matched.push(...replacingStandIn(payment, others));
    else if (others.length === 0) matched.push(payment);
    else checkRefundsAreKnown(stated, others);
  }
  return matched;
}

const isIntent = (id: string): boolean => id.startsWith('pi_');

const refundedOn = (payments: readonly Payment[]): number => sum(payments.map(({ refunded }) => refunded));

/** The file's sum may include what went back on the order's other payments. */
function withTotalOf(twin: Payment, all: readonly Payment[], stated: StatedCharge): PaymentRecord {
  const elsewhere = refundedOn(all) - twin.refunded;
  return onto(twin, { ...stated, refunded: Math.max(0, (stated.refunded ?? 0) - elsewhere) });
}

function checkRefundsAreKnown({ refunded = 0 }: StatedCharge, payments: readonly Payment[]): void {
  if (refunded > refundedOn(payments))
    throw new BadRecord(
      'it does not say which of its payments was refunded. Import their Stripe charges first',
    );
}

/** A charge from Stripe's own books. */
export async function matchCharge(
  target: Target,
  id: string,
  { paymentIntent, stated }: ChargeRecord,
): Promise<PaymentRecord[]> {
  const known =
    (await target.payment(id)) ??
    (paymentIntent === undefined ? undefined : await target.payment(paymentIntent));
  if (known) {
    const { id: knownId, stated: merged } = onto(known, stated);
    return [{ id: knownId, stated: { ...merged, amount: stated.amount, currency: stated.currency } }];
  }
  const ids = stated.orderId === undefined ? [] : standInsOf(stated.orderId);
  const standIns = (await Promise.all(ids.map((each) => target.payment(each)))).flatMap((each) => each ?? []);
  const owner = stated.orderId === undefined ? undefined : await target.ownerOf?.(stated.orderId);
  const customerId = owner ?? standIns[0]?.customerId ?? stated.customerId;
  if (customerId === undefined) {
    throw new BadRecord(
      'nothing says whose it is: it has no email address or metadata.customer_id, and no known order or payment ties it to a customer',
    );
  }
  return replacingStandIn({ id, stated: { ...stated, customerId } }, standIns);
}

/** The real payment takes over the stand-in's refunds first, and only then is the stand-in struck off. */
function replacingStandIn({ id, stated }: PaymentRecord, others: readonly Payment[]): PaymentRecord[] {
  const standIn = others.find(
    (other) => other.amount > 0 && standInsOf(stated.orderId ?? '').includes(other.id),
  );
  if (!standIn) return [{ id, stated }];
  const { id: standInId, refunded, ...facts } = standIn;
  // Of several payments for one order, each states its own refunds.
  const inherited = isSameMoney(standIn, stated) ? refunded : 0;
  return [
    { id, stated: { ...stated, refunded: Math.max(stated.refunded ?? 0, inherited) } },
    { id: standInId, stated: { ...facts, amount: 0 } },
  ];
}
