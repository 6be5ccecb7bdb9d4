// Ties a charge in Stripe's own books to its order, its customer and any payment that is known already.
import type { Payment } from '@redress/contracts';
import {
  BadRecord,
  inventedDescriptionOf,
  isGuest,
  type Caveat,
  type ChargeRecord,
  type PaymentRecord,
} from '@redress/shop-records';
import { isIntent, isSameMoney, isSynced, onto } from './matching';
import type { Target } from './targets/target';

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
