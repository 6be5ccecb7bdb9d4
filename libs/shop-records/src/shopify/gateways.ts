// Which gateway holds an order's money, by the names that Shopify gives them.
import { MAX_ID_LENGTH, isId } from '@redress/contracts';
import { isStripePayment } from '../ids';

export const SHOPIFY_PAYMENTS = 'shopify_payments';

export interface PaidThrough {
  /** Names such as "PayPal Express Checkout" or `shopify_payments`. */
  gateways: string[];
  /** Shopify's Payment IDs. */
  references: string[];
  /** The customer paid in another currency than the order's figures are in. */
  inOtherCurrency?: boolean;
}

const nameOf = (gateway: string): string => (gateway.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('_');

/** Its charges have Stripe's ids, and are in Shopify's own Stripe account. */
export const isShopifyPayments = (gateway = ''): boolean => nameOf(gateway) === SHOPIFY_PAYMENTS;

/** Nothing where the shop's own Stripe may hold a part, since importing its charges lets Redress pay. */
export function foreignGatewayOf({ gateways, inOtherCurrency }: PaidThrough): string | undefined {
  const names = [...new Set(gateways.map(nameOf))].filter(Boolean);
  if (inOtherCurrency || names.length === 0 || names.some((name) => name.includes('stripe')))
    return undefined;
  return names.join('_and_').slice(0, MAX_ID_LENGTH);
}

/** Of several Payment IDs the last is the one that went through, as the earlier ones were declined. */
export const referenceOf = ({ references }: PaidThrough): string | undefined =>
  references.findLast((reference) => isId(reference) && !isStripePayment(reference));
