import { sum, type Payment, type StatedCharge } from '@redress/contracts';
import type { HttpClient } from '@redress/sdk';
import { isStripePayment, type PaymentRecord } from '@redress/shop-records';
import { orderOfPayment } from '@redress/shopify';
import { unlessRefused } from '../signing/public-api.client';

/** It is in the shop's own Stripe account, whose books show refunds that Shopify's may not. */
const isAtStripe = ({ id, gateway }: Payment): boolean =>
  gateway === undefined ? isStripePayment(id) : gateway === 'stripe';

/** An order's money stands in one set of books only. Shopify's take the place of a file's, unless that would lose a refund. */
export async function putPayments(
  api: HttpClient,
  known: readonly Payment[],
  payments: readonly PaymentRecord[],
  refunded: number,
): Promise<void> {
  if (payments.length === 0) return;
  const put = (id: string, body: StatedCharge): Promise<unknown> =>
    api.call('PUT /v1/payments/{id}', { path: { id }, body });
  const others = known.filter(({ id, amount }) => amount > 0 && orderOfPayment(id) === undefined);
  const [only, ...further] = others;
  if (only && further.length === 0 && !isAtStripe(only) && only.refunded <= refunded) {
    // Struck off first: an order with no payment goes to a person, and one with two looks paid twice.
    // Payments refuses it once the payment has a refund under an id.
    const { id, refunded: _, ...facts } = only;
    if (await put(id, { ...facts, amount: 0 }).catch(unlessRefused)) others.pop();
  }
  if (others.length === 0) {
    for (const { id, stated } of payments) await put(id, stated);
    return;
  }
  // The same refunds have other ids there, so only their sum counts each once.
  let unseen = refunded - sum(others.map((other) => other.refunded));
  for (const { id, ...other } of others.filter(({ currency }) => currency === payments[0]?.stated.currency)) {
    const more = Math.min(unseen, other.amount - other.refunded);
    if (more <= 0) continue;
    await put(id, { ...other, refunded: other.refunded + more });
    unseen -= more;
  }
}
