// One payment can come as a charge id from Stripe, as a payment intent from Shopify, or with no id at all. Recorded
// twice it would look like a duplicate charge, and its refunds would count twice. These answer what to put instead.
import { formatMoney, sum, type Money, type Payment } from '@redress/contracts';
import {
  BadRecord,
  inventedDescriptionOf,
  isGuest,
  isPlaceholder,
  type Caveat,
  type ChargeRecord,
  type PaymentRecord,
} from '@redress/shop-records';
import { orderOfPayment } from '@redress/shopify';
import type { Target } from './targets/target';

/** What to put for a payment, or why the file's word on it is not taken. */
export type Match = PaymentRecord | BadRecord;

export const isSameMoney = (a: Money, b: Money): boolean =>
  a.amount === b.amount && a.currency === b.currency;

export const refundedOn = (payments: readonly Payment[]): number =>
  sum(payments.map(({ refunded }) => refunded));

const isSynced = ({ id }: Payment): boolean => orderOfPayment(id) !== undefined;

const isIntent = (id: string): boolean => id.startsWith('pi_');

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

/** The order whose Payment ID the charge repeats goes before one that it names, which is often an internal number. */
export async function withOrderByReference(target: Target, charge: ChargeRecord): Promise<ChargeRecord> {
  const found = await Promise.all(charge.references.map((reference) => target.paymentsWith(reference)));
  const [orderId, ...further] = new Set(found.flat().flatMap((payment) => payment.orderId ?? []));
  if (orderId === undefined || further.length > 0) return charge;
  return { ...charge, stated: { ...charge.stated, orderId } };
}

/** A charge from Stripe's own books, whose word on the money holds. */
export async function matchCharge(
  target: Target,
  id: string,
  charge: ChargeRecord,
  paymentsOf: (orderId?: string) => Promise<Payment[]>,
): Promise<{ payment: PaymentRecord; caveat?: Caveat }> {
  const { paymentIntent, stated } = charge;
  const known =
    (await target.payment(id)) ??
    (paymentIntent === undefined ? undefined : await target.payment(paymentIntent));
  const moves = known !== undefined && (await leavesUnknownOrder(target, known, stated.orderId));
  const orderId = moves ? stated.orderId : (known?.orderId ?? stated.orderId);
  const ofOrder = await paymentsOf(orderId);
  const owner = orderId === undefined ? undefined : await ownerOf(target, orderId, ofOrder);
  const caveat = orderId === undefined ? undefined : caveatOn(target, owner, known, stated.orderId);
  if (known) {
    if (moves) checkMove(known, charge, owner, ofOrder);
    const { amount, currency, refunds, refunded, releaseId } = stated;
    const { description } = known.description === inventedDescriptionOf(known.id) ? stated : known;
    // It is in the shop's own Stripe account after all, whatever another file said.
    const gateway = known.gateway && 'stripe';
    const change = { orderId, amount, currency, description, refunds, refunded, releaseId, gateway };
    return { payment: onto(known, change), caveat };
  }
  // Shopify has the same money in its own books. Stripe names its refunds otherwise, so only their sum counts them once.
  const atShopify = ofOrder.find((other) => isSynced(other) && isSameMoney(other, stated));
  if (atShopify) return { payment: onto(atShopify, { refunded: stated.refunded }), caveat };
  if (ofOrder.some(isSynced))
    throw new BadRecord(
      `the connected shop states the payments of order ${orderId ?? ''}, and has none of this amount`,
    );
  const twin = ofOrder.find((other) => isIntent(other.id) && isSameMoney(other, stated));
  if (twin && paymentIntent === undefined)
    throw new BadRecord(
      `it has no payment_intent, so nothing tells whether it is its order's payment ${twin.id}`,
    );
  return { payment: { id, stated: { ...stated, customerId: customerOf(charge, owner) } }, caveat };
}

/** Payments fixes the order of a payment that has refunds, and only a folder shows that an order does not exist. */
async function leavesUnknownOrder(target: Target, known: Payment, statedOrderId?: string): Promise<boolean> {
  const { orderId, refunded } = known;
  if (orderId === undefined || statedOrderId === undefined || statedOrderId === orderId) return false;
  return refunded === 0 && target.ownerOf !== undefined && (await target.ownerOf(orderId)) === undefined;
}

function checkMove(
  known: Payment,
  { paymentIntent, stated }: ChargeRecord,
  owner: string | undefined,
  ofOrder: readonly Payment[],
): void {
  const refusal = (why: string): BadRecord =>
    new BadRecord(`it cannot move to order ${stated.orderId}, which ${why}`);
  if (owner !== undefined && owner !== known.customerId) throw refusal('belongs to another customer');
  const twin = ofOrder.find((other) =>
    paymentIntent === undefined
      ? isIntent(other.id) && isSameMoney(other, stated)
      : other.id === paymentIntent,
  );
  if (twin) throw refusal(`has the payment ${twin.id} and would count it twice`);
}

/** Through a server only a payment speaks for its order, and not once the file names another. */
function caveatOn(
  target: Target,
  owner?: string,
  known?: Payment,
  statedOrderId?: string,
): Caveat | undefined {
  if (target.ownerOf) return owner === undefined ? 'unknown order' : undefined;
  const isDisputed = known !== undefined && statedOrderId !== undefined && statedOrderId !== known.orderId;
  return owner === undefined || isDisputed ? 'unconfirmed order' : undefined;
}

const ownerOf = async (
  target: Target,
  orderId: string,
  ofOrder: readonly Payment[],
): Promise<string | undefined> => (target.ownerOf ? target.ownerOf(orderId) : ofOrder.at(-1)?.customerId);

function customerOf({ customerIds, stated }: ChargeRecord, owner: string | undefined): string {
  const [named] = customerIds;
  // Shops that share a Stripe account each have an order #1001.
  if (owner !== undefined && named !== undefined && !isGuest(owner) && !customerIds.includes(owner))
    throw new BadRecord(`it names another customer than the one whose order ${stated.orderId} is`);
  const customerId = owner ?? named;
  if (customerId !== undefined) return customerId;
  throw new BadRecord(
    'nothing says whose it is: it has no email address or metadata.customer_id, and no known order or payment ties it to a customer',
  );
}
