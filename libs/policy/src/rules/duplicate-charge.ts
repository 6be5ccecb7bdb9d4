import {
  HOUR,
  compareTimes,
  totalOf,
  type Charge,
  type DuplicateChargeRule,
  type Facts,
  type OrderTotal,
} from '@redress/contracts';
import { oldestFirst, refundableOn } from './charges-to-refund';
import { isObjection, type Objection, type Taken, type Terms } from './rule';

interface Pair {
  original: Charge;
  later: Charge;
}

/** Each charge that repeats an earlier one, newest first. A repeat is never itself the original of another. */
export function repeatsAmong(charges: readonly Charge[], { withinHours }: DuplicateChargeRule): Pair[] {
  const originals: Charge[] = [];
  const pairs: Pair[] = [];
  for (const later of charges.toSorted(oldestFirst)) {
    const original = originals.find(
      (earlier) =>
        earlier.amount === later.amount &&
        earlier.currency === later.currency &&
        earlier.descriptionDigest === later.descriptionDigest &&
        // Exactly a day apart is a daily renewal.
        compareTimes(later.capturedAt, earlier.capturedAt) < withinHours * HOUR,
    );
    if (original) pairs.unshift({ original, later });
    else originals.push(later);
  }
  return pairs.filter(({ later }) => later.amount > 0);
}

/** What the charges that name an order leave unpaid. One that names no order may be just that. */
export const shortfallOf = ({ orderId, total }: OrderTotal, charges: readonly Charge[]): number =>
  total - totalOf(charges.filter((charge) => charge.orderId === orderId));

/** The later of identical charges goes back with no further approval, provided every order stays fully paid. */
export function duplicateCharge(
  rule: DuplicateChargeRule,
  facts: Facts,
  taken: readonly Taken[],
  orderId?: string,
): Terms | Objection {
  if (facts.chargesSearched === 0) return { code: 'payment_missing' };
  const repeats = repeatsAmong(facts.charges, rule);
  const pairs = repeats.filter(
    ({ original, later }) =>
      orderId === undefined || original.orderId === orderId || later.orderId === orderId,
  );
  const granted: Pair[] = [];
  const objections: Objection[] = [];
  for (const pair of pairs) {
    // One quote covers the repeats of one charge.
    if (granted.some(({ original }) => original !== pair.original)) continue;
    const outcome = judge(pair, facts, taken, granted);
    if (isObjection(outcome)) objections.push(outcome);
    else granted.push(pair);
  }
  // Charges that name no order may or may not be those of the order in the claim.
  if (
    orderId !== undefined &&
    repeats.some((pair) => namesNoOrder(pair) && refundableOn(pair.later, taken) > 0)
  )
    objections.push({ code: 'duplicate_unclear' });
  const original = granted[0]?.original;
  // One unclear pair needs a person, however plain the others are.
  const unclear = objections.find(({ code }) => code === 'duplicate_unclear');
  if (!original) return unclear ?? objections[0] ?? { code: 'no_duplicate' };
  const parts = granted.map(({ later }) => ({ paymentId: later.id, amount: later.amount }));
  return {
    items: [],
    shipping: 0,
    amount: totalOf(parts),
    currency: original.currency,
    returnRequired: false,
    duplication: { originalPaymentId: original.id, withinHours: rule.withinHours },
    needsConsent: false,
    exceptionFor: [],
    parts,
  };
}

const namesNoOrder = ({ original, later }: Pair): boolean =>
  original.orderId === undefined && later.orderId === undefined;

/** Stripe names one payment twice, as an intent and as a charge, and two sources may each have used one name. */
const mayBeOnePayment = ({ original, later }: Pair): boolean =>
  original.id.startsWith('pi_') !== later.id.startsWith('pi_');

function judge(
  pair: Pair,
  { charges, orderTotals = [] }: Facts,
  taken: readonly Taken[],
  granted: Pair[],
): Pair | Objection {
  const { original, later } = pair;
  const isUntouched = (charge: Charge): boolean =>
    !charge.disputed && refundableOn(charge, taken) === charge.amount;
  if (taken.some(({ unpaid, refunds }) => unpaid && refunds.some(({ paymentId }) => paymentId === later.id)))
    return { code: 'duplicate_unclear' };
  if (refundableOn(later, taken) === 0) return { code: 'already_refunded' };
  if (mayBeOnePayment(pair)) return { code: 'duplicate_unclear' };
  if (
    later.orderId === undefined &&
    orderTotals.some((order) => shortfallOf(order, charges) === later.amount)
  ) {
    return { code: 'duplicate_unclear' };
  }
  const goingBack = [
    later.id,
    ...granted.map((each) => each.later.id),
    ...taken
      .filter(({ duplication }) => duplication)
      .flatMap(({ refunds }) => refunds.map(({ paymentId }) => paymentId)),
  ];
  // The original's order counts too: a later charge that names no order may be its other half.
  for (const paidFor of [later.orderId, original.orderId].filter((id) => id !== undefined)) {
    const order = orderTotals.find(({ orderId }) => orderId === paidFor);
    if (!order) return { code: 'duplicate_unclear' };
    const kept = charges.filter(
      ({ id, orderId, currency }) =>
        orderId === paidFor && currency === later.currency && !goingBack.includes(id),
    );
    const stillPaid = totalOf(kept) - totalOf(kept.flatMap(({ outsideRefunds }) => outsideRefunds));
    const isPlainlyNeeded =
      original.orderId !== undefined && paidFor === later.orderId && totalOf(kept) < order.total;
    if (stillPaid < order.total) return { code: isPlainlyNeeded ? 'no_duplicate' : 'duplicate_unclear' };
  }
  return isUntouched(original) && isUntouched(later) ? pair : { code: 'duplicate_unclear' };
}
