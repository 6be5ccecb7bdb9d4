// The fields whose change voids an open quote. The types make these lists name every field, so a new one needs a choice.
// A stored quote lacks a field that a later release fills in, so `true` for such a field voids every open quote at the upgrade.
import { sameData, type Facts, type Quote } from '@redress/contracts';
import { variantOf } from '../rules/swaps';

type Fields<T> = { [Name in keyof T]-?: Choice<NonNullable<T[Name]>> };

/** A record, or a list of records, is left out whole or has a list of its own. */
type Choice<Value> = Value extends readonly (infer Entry)[]
  ? Choice<Entry>
  : Value extends object
    ? Fields<Value> | false
    : boolean;

type Selection = boolean | { [name: string]: Selection };

const TERMS: Fields<Quote> = {
  id: true,
  reason: true,
  orderId: true,
  items: { sku: true, quantity: true, name: true, amount: true },
  shipping: true,
  deducted: true,
  amount: true,
  currency: true,
  returnRequired: true,
  late: { orderId: true, shipmentId: true, carrier: true, promisedBy: true, deliveredAt: true },
  duplication: { originalPaymentId: true, withinHours: true },
  // An offer is good until it expires, under any version that gives the same terms.
  expiresAt: false,
  rulebookVersion: false,
  needsConsent: true,
  // A grant covers fewer grounds than it was given for, so these have a check of their own.
  exceptionFor: false,
  refunds: { refundId: true, paymentId: true, amount: true },
  remedy: true,
  credit: true,
  balanceDue: true,
  sends: { sku: true, quantity: true, name: true, amount: true },
  addressDigest: true,
  alreadyReturned: true,
  partOf: true,
  alternatives: false,
};

const FACTS: Fields<Facts> = {
  order: {
    id: true,
    customerId: true,
    currency: true,
    placedAt: true,
    updatedAt: false,
    items: {
      sku: true,
      quantity: true,
      name: true,
      unitPrice: true,
      discount: true,
      tax: true,
      finalSale: true,
      kind: true,
    },
    shipping: { method: true, fee: true, tax: true },
    discountUnallocated: true,
    // Orders tells no other service the address, and Policy knows its own shop actions first-hand.
    shippingAddress: false,
    shopActions: false,
    discount: true,
    tax: true,
    taxIncluded: true,
    total: true,
    fulfilment: true,
    shippedBefore: true,
    // The status follows from Redress's own refunds and returns, which Policy knows first-hand.
    status: false,
    shipments: {
      id: true,
      kind: true,
      carrier: true,
      promisedBy: true,
      items: { sku: true, quantity: true },
      // No rule reads the tracking details, so an open quote outlives their arrival.
      events: { status: true, at: true, assumed: false, detail: false },
      trackingNumber: false,
      trackingUrl: false,
    },
  },
  charges: {
    id: true,
    customerId: true,
    orderId: true,
    amount: true,
    currency: true,
    capturedAt: true,
    descriptionDigest: true,
    // These tell Payments how to pay, and change nothing that is owed.
    gateway: false,
    reference: false,
    releaseId: false,
    disputed: true,
    outsideRefunds: { gatewayId: true, amount: true },
    // Policy knows Redress's own refunds first-hand.
    refunds: false,
  },
  orderTotals: { orderId: true, total: true },
  // These are about the customer's other records and the shop's day. The daily cap has a check of its own.
  chargesSearched: false,
  otherLateDeliveries: false,
  committedToday: false,
  // Only the variants that a quote sends count, and they have a check of their own.
  variants: false,
  returned: { sku: true, quantity: true },
  unknownQuoteIds: true,
};

export const sameTerms = (a: Quote, b: Quote): boolean => sameData(pick(a, TERMS), pick(b, TERMS));

export const sameFacts = (a: Facts, b: Facts): boolean => sameData(pick(a, FACTS), pick(b, FACTS));

export function sameVariants({ sends = [] }: Quote, a: Facts, b: Facts): boolean {
  const sent = ({ variants = [] }: Facts): unknown[] => sends.map(({ sku }) => variantOf(sku, variants));
  return sameData(sent(a), sent(b));
}

function pick(value: unknown, selection: Selection): unknown {
  if (selection === false) return undefined;
  if (selection === true || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => pick(entry, selection));
  return Object.fromEntries(
    Object.entries(selection).map(([name, inner]) => [name, pick(Reflect.get(value, name), inner)]),
  );
}
