import { parse, sum, toMinorUnits, type Address, type Units } from '@redress/contracts';
import { usableAddress } from '../postal-address';
import { BadRecord, type Assumptions, type Contents } from '../records';
import { trackingDetails } from '../tracking-details';
import type { Line } from './lines';
import { recordOf, skuOf, type Fulfilment } from './order';
import { RestOrder, type Item, type PricedItem } from './rest-order';
import { capturesOf, paidThrough, refundsOf } from './rest-payments';
import { timeOf } from './rest-time';

export function shopifyOrder(entry: unknown, assumptions: Assumptions): Contents {
  const order = parse(RestOrder, entry);
  if (order.test && !assumptions.sandboxPayments) return { kind: 'skipped', why: 'made as a test' };
  const { currency, customer, discount_applications: applications } = order;
  const money = (text: string): number => toMinorUnits(text, currency);
  const refunds = refundsOf(order);
  const captures = capturesOf(order, refunds, assumptions);
  if (captures.length === 0 && refunds.some((refund) => (refund.currency ?? currency) !== currency))
    throw new BadRecord(`it has a refund that is not in ${currency}, and no Stripe payment to keep it on`);
  const taxes = taxesOf(order);
  const removed = order.shipping_lines.filter(({ is_removed }) => is_removed);
  const ownName = [customer?.first_name, customer?.last_name].join(' ').trim();
  return recordOf(
    {
      name: order.name,
      email: (order.email || order.contact_email || customer?.email)?.trim(),
      customerName: order.billing_address?.name || order.shipping_address?.name || ownName,
      createdAt: timeOf(order.created_at, assumptions),
      cancelled: Boolean(order.cancelled_at),
      financialStatus: order.financial_status,
      fulfilmentStatus: order.fulfillment_status ?? '',
      shippingMethod: order.shipping_lines.find(({ is_removed }) => !is_removed)?.title,
      shippingAddress: addressOf(order),
      currency,
      lines: linesOf(order, taxes?.lines),
      subtotal: order.subtotal_price === undefined ? undefined : money(order.subtotal_price),
      tip: order.total_tip_received === undefined ? undefined : money(order.total_tip_received),
      discount: money(order.total_discounts),
      isDiscountForAll:
        applications.length > 0 && applications.every((each) => each.target_selection === 'all'),
      shippingTax: taxes?.shipping,
      shipping: sum(order.shipping_lines.map(({ price }) => money(price))),
      removedShipping: { fee: sum(removed.map(({ price }) => money(price))), tax: taxOn(removed, currency) },
      tax: money(order.total_tax),
      duties: money(order.original_total_duties_set?.shop_money?.amount ?? '0'),
      importFees: money(order.original_total_additional_fees_set?.shop_money?.amount ?? '0'),
      taxIncluded: order.taxes_included,
      total: money(order.total_price),
      fulfilments: fulfilmentsOf(order, assumptions),
      captures,
      paidThrough: paidThrough(order),
      refunded: captures.length > 0 ? 0 : sum(refunds.map(({ amount }) => money(amount))),
    },
    assumptions,
  );
}

function linesOf(order: RestOrder, taxes?: readonly number[]): Line[] {
  const money = (text = '0'): number => toMinorUnits(text, order.currency);
  const tip = tipOf(order);
  return order.line_items.map((line, i) => {
    const ownDiscount = Math.max(money(line.total_discount), sum(ownDiscounts(line, order).map(money)));
    const allocated = sum((line.discount_allocations ?? []).map(({ amount }) => money(amount)));
    return {
      sku: skuOf(line.sku, nameOf(line)),
      name: nameOf(line).slice(0, 300),
      quantity: quantityOf(line),
      removed: removedFrom(line, order),
      unitPrice: money(line.price),
      ownDiscount,
      sharedDiscount: Math.max(0, allocated - ownDiscount),
      tax: taxes?.[i] ?? (line.taxable === false && money(order.total_tax) > 0 ? 0 : undefined),
      kind: line.gift_card ? 'gift_card' : line === tip ? 'tip' : undefined,
    };
  });
}

/** A tip has no SKU, and its name is in the shop's language. Shopify adds it last. */
function tipOf({ line_items, total_tip_received, currency }: RestOrder): PricedItem | undefined {
  const candidates = line_items.filter(({ sku }) => !sku);
  const named = candidates.find((line) => nameOf(line) === 'Tip');
  if (total_tip_received === undefined) return named;
  const tip = toMinorUnits(total_tip_received, currency);
  if (tip === 0) return undefined;
  return named ?? candidates.findLast(({ price }) => toMinorUnits(price, currency) === tip);
}

/** `current_quantity` also leaves out units that were refunded after they were sent, and those stay on the order. */
function removedFrom(line: PricedItem, { fulfillments }: RestOrder): number {
  const { id, current_quantity, fulfillment_status } = line;
  if (current_quantity === undefined) return 0;
  const sent = fulfillments
    .filter(isSent)
    .flatMap(({ line_items }) => line_items.filter((item) => id !== undefined && item.id === id));
  if (sent.length === 0 && ['fulfilled', 'partial'].includes(fulfillment_status ?? '')) return 0;
  const kept = Math.max(quantityOf({ quantity: current_quantity }), sum(sent.map(quantityOf)));
  return Math.max(0, quantityOf(line) - kept);
}

const isSent = ({ status = 'success' }: { status?: string }): boolean => status === 'success';

const taxOn = (lines: readonly Pick<PricedItem, 'tax_lines'>[], currency: string): number =>
  sum(
    lines.flatMap(({ tax_lines = [] }) => tax_lines.map(({ price = '0' }) => toMinorUnits(price, currency))),
  );

/** The lines' and the shipping's taxes count only if they make up the order's. */
function taxesOf(order: RestOrder): { lines: number[]; shipping: number } | undefined {
  const lines = order.line_items.map((line) => taxOn([line], order.currency));
  const shipping = taxOn(order.shipping_lines, order.currency);
  const total = toMinorUnits(order.total_tax, order.currency);
  return total > 0 && sum(lines) + shipping === total ? { lines, shipping } : undefined;
}

const addressOf = ({ shipping_address: to }: RestOrder): Address | undefined =>
  to &&
  usableAddress({
    line1: to.address1,
    line2: to.address2,
    city: to.city,
    region: to.province_code,
    postalCode: to.zip,
    country: to.country_code,
  });

function fulfilmentsOf(order: RestOrder, assumptions: Assumptions): Fulfilment[] {
  const unitsOf = (item: Item): Units => {
    const line = order.line_items.find(({ id }) => id !== undefined && id === item.id) ?? item;
    return { sku: skuOf(line.sku, nameOf(line)), quantity: quantityOf(item) };
  };
  const sent = order.fulfillments.filter(isSent);
  // A sole parcel that lists no items holds the lines that are marked as sent.
  const marked =
    sent.length > 1 ? [] : order.line_items.filter((line) => line.fulfillment_status === 'fulfilled');
  return sent.map((each) => {
    const lines = each.line_items.length > 0 ? each.line_items : marked;
    const items = lines.map(unitsOf).filter(({ quantity }) => quantity > 0);
    return {
      at: each.created_at && timeOf(each.created_at, assumptions),
      deliveredAt: each.delivered_at && timeOf(each.delivered_at, assumptions),
      carrier: each.tracking_company || undefined,
      tracking: each.shipment_status || undefined,
      items: items.length > 0 ? items : undefined,
      ...trackingDetails(
        [each.tracking_number, each.tracking_numbers],
        [each.tracking_url, each.tracking_urls],
      ),
    };
  });
}

const nameOf = ({ name, title }: Item): string => (name || title || '').trim();

function quantityOf({ quantity }: Item): number {
  if (/^\d{1,9}(\.0+)?$/.test(quantity)) return Number(quantity);
  throw new BadRecord(`the quantity ${quantity} is not a whole number`);
}

/** The discounts for chosen products, as opposed to the line's share of a discount on the whole order. */
const ownDiscounts = ({ discount_allocations = [] }: PricedItem, order: RestOrder): string[] =>
  discount_allocations
    .filter(({ discount_application_index: index }) => {
      const { target_selection = 'all' } = order.discount_applications[Number(index)] ?? {};
      return target_selection !== 'all';
    })
    .map(({ amount }) => amount);
