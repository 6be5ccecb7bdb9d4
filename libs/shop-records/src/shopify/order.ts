// Shopify's CSV, its JSON and its API's answers are all read into one `ShopifyOrder`, so that they give the same records.
import {
  DAY,
  MAX_ID_LENGTH,
  isAfter,
  latest,
  momentOf,
  plus,
  unnamedPaymentOf,
  type Address,
  type FulfilmentStatus,
  type OutsideRefund,
  type Shipment,
  type Units,
} from '@redress/contracts';
import { systemClock } from '@redress/event-store';
import { customerIdOf, guestIdOf, inventedDescriptionOf, sandboxPaymentOf } from '../ids';
import { BadRecord, type Assumptions, type OrderRecord, type PaymentRecord } from '../records';
import type { TrackingDetails } from '../tracking-details';
import { afterEdits } from './edits';
import { foreignGatewayOf, referenceOf, type PaidThrough } from './gateways';
import { totalsOf, type Stated } from './totals';

const PAID = ['paid', 'partially_refunded', 'refunded'];
const NOT_PAID = ['pending', 'authorized', 'partially_paid', 'voided', 'expired', 'unpaid', 'due'];

const FULFILMENT = new Map<string, FulfilmentStatus>([
  ['', 'PENDING'],
  ['unfulfilled', 'PENDING'],
  ['pending', 'PENDING'],
  ['on_hold', 'PENDING'],
  ['scheduled', 'PENDING'],
  ['in_progress', 'PROCESSING'],
  ['partial', 'PROCESSING'],
  ['partially_fulfilled', 'PROCESSING'],
  ['restocked', 'CANCELLED'],
  ['fulfilled', 'SHIPPED'],
]);

export interface Fulfilment extends TrackingDetails {
  at?: string;
  carrier?: string;
  /** The carrier's last word, such as `delivered` or `in_transit`. A file does not say when. */
  tracking?: string;
  deliveredAt?: string;
  items?: Units[];
}

export interface Capture {
  /** Stripe's, or a placeholder. */
  id: string;
  gateway?: string;
  reference?: string;
  amount: number;
  currency: string;
  at: string;
  refunds?: OutsideRefund[];
  refunded: number;
}

export interface ShopifyOrder extends Stated {
  name: string;
  email?: string;
  customerName?: string;
  createdAt: string;
  paidAt?: string;
  cancelled: boolean;
  financialStatus: string;
  fulfilmentStatus: string;
  shippingMethod?: string;
  shippingAddress?: Address;
  fulfilments: Fulfilment[];
  /** The list is empty unless the file gives the gateway's id and the amount of each. */
  captures: Capture[];
  paidThrough: PaidThrough;
  refunded: number;
}

export const codeOf = (status: string): string => status.toLowerCase().replace(/[\s-]+/g, '_');

export const isPaidInFull = (financialStatus: string): boolean => PAID.includes(codeOf(financialStatus));

/** The CSV has no variant ids, so a line with no SKU goes by its name in both formats. */
export const skuOf = (sku: string | undefined, name: string): string =>
  sku?.trim() ||
  name
    .replace(/\p{C}+/gu, ' ')
    .trim()
    .slice(0, MAX_ID_LENGTH);

export function recordOf(order: ShopifyOrder, assumptions: Assumptions): OrderRecord {
  const { name, email, customerName, currency } = order;
  const placed = { ...order, lines: order.lines.filter(({ quantity }) => quantity > 0) };
  const stated = order.cancelled ? placed : afterEdits(placed);
  const { items, discount, discountUnallocated, fee, tax, taxIncluded } = totalsOf(stated);
  const { total, shippingTax } = stated;
  checkRefunds(order);
  const customerId = email ? customerIdOf(email) : guestIdOf(name);
  const lacksPaymentId = isPaidInFull(order.financialStatus) && total > 0 && order.captures.length === 0;
  const captures =
    order.captures.length > 0 ? order.captures : placeholder(order, total, lacksPaymentId, assumptions);
  return {
    kind: 'order',
    profile: email ? { name: customerName || email.toLowerCase(), email: email.toLowerCase() } : undefined,
    facts: {
      customerId,
      currency,
      placedAt: order.createdAt,
      items,
      shipping: { method: order.shippingMethod?.slice(0, 100) || 'not stated', fee, tax: shippingTax },
      shippingAddress: order.shippingAddress,
      discount,
      discountUnallocated,
      tax,
      taxIncluded,
      total,
      ...progressOf(order, assumptions),
    },
    payments: captures.map(({ id, at, ...money }): PaymentRecord => ({
      id,
      stated: { customerId, orderId: name, capturedAt: at, description: inventedDescriptionOf(id), ...money },
    })),
    lacksPaymentId,
    isExport: true,
  };
}

function checkRefunds({ financialStatus, refunded, captures }: ShopifyOrder): void {
  const status = codeOf(financialStatus);
  if (!PAID.includes(status) && !NOT_PAID.includes(status))
    throw new BadRecord(`its financial status "${financialStatus}" is not one of Shopify's`);
  if (status.endsWith('refunded') && [{ refunded }, ...captures].every((each) => each.refunded === 0))
    throw new BadRecord(`it is ${status}, but the file does not give the refunded amount`);
}

/** An order gets a payment with no id to give it, if that has something to keep: its gateway, reference or earlier refunds. */
function placeholder(
  order: ShopifyOrder,
  total: number,
  isPaid: boolean,
  { sandboxPayments }: Assumptions,
): Capture[] {
  const { name, currency, refunded, paidAt, createdAt, paidThrough } = order;
  // What an edit took off was either paid back or spent on what the edit added.
  const money = {
    amount: Math.min(order.total, total + refunded),
    currency,
    at: paidAt ?? createdAt,
    refunded,
  };
  if (isPaid && sandboxPayments) return [{ id: sandboxPaymentOf(name), ...money }];
  const [gateway, reference] = isPaid ? [foreignGatewayOf(paidThrough), referenceOf(paidThrough)] : [];
  return (gateway ?? reference) || refunded > 0
    ? [{ id: unnamedPaymentOf(name), gateway, reference, ...money }]
    : [];
}

function progressOf(
  { fulfilmentStatus, fulfilments, cancelled, createdAt }: ShopifyOrder,
  assumptions: Assumptions,
): { status: FulfilmentStatus; shipments: Shipment[] } {
  const stated = FULFILMENT.get(codeOf(fulfilmentStatus));
  if (!stated) throw new BadRecord(`its fulfillment status "${fulfilmentStatus}" is not one of Shopify's`);
  const isWhole = stated === 'SHIPPED' && fulfilments.length <= 1;
  const sent: Fulfilment[] = isWhole ? [{ ...fulfilments[0], items: undefined }] : fulfilments;
  const shipments = sent.map(({ at, deliveredAt, tracking = 'delivered', ...parcel }, i): Shipment => {
    const assumedAt =
      cancelled || tracking !== 'delivered' ? undefined : assumedDelivery(at, createdAt, assumptions);
    const assumed: Shipment['events'] = assumedAt
      ? [{ status: 'delivered', at: assumedAt, assumed: true }]
      : [];
    const events: Shipment['events'] = deliveredAt ? [{ status: 'delivered', at: deliveredAt }] : assumed;
    return { id: `shipment_${i + 1}`, kind: 'original', ...parcel, events };
  });
  const hasArrived = shipments.every(
    ({ events }, i) => events.length > 0 || sent[i]?.tracking === 'delivered',
  );
  if (cancelled) return { status: 'CANCELLED', shipments };
  if (stated === 'PENDING' && shipments.length > 0) return { status: 'PROCESSING', shipments };
  return { status: stated === 'SHIPPED' && hasArrived ? 'DELIVERED' : stated, shipments };
}

/** An assumed delivery is never before it was sent, and never in the future. */
function assumedDelivery(
  sentAt: string | undefined,
  placedAt: string,
  { assumeDelivered, assumeTransitDays }: Assumptions,
): string | undefined {
  const at =
    sentAt !== undefined && assumeTransitDays !== undefined
      ? plus(sentAt, assumeTransitDays * DAY)
      : assumeDelivered && firstMomentOf(assumeDelivered, sentAt ?? placedAt);
  return at === undefined || isAfter(at, systemClock.now()) ? undefined : at;
}

/** A parcel that left during the day arrives as it leaves, so that each import gives it the same time. */
const firstMomentOf = (timeOrDate: string, from: string): string | undefined =>
  isAfter(from, momentOf(timeOrDate, DAY - 1)) ? undefined : latest([from, momentOf(timeOrDate)]);
