import { parse, sum, toMinorUnits, totalOf, type Address, type Units } from '@redress/contracts';
import { timeIn } from '../files/cells';
import { isStripePayment, isStripeRefund } from '../ids';
import { usableAddress } from '../postal-address';
import { BadRecord, causeOf, type Assumptions, type OrderRecord } from '../records';
import { trackingDetails } from '../tracking-details';
import type { Line } from './lines';
import { recordOf, skuOf, type Capture, type Fulfilment } from './order';
import { RestOrder, type Item, type PricedItem, type Transaction } from './rest-order';

export function shopifyOrder(entry: unknown, assumptions: Assumptions): OrderRecord {
  const order = parse(RestOrder, entry);
  const { currency, customer, discount_applications: applications } = order;
  const money = (text: string): number => toMinorUnits(text, currency);
  const refunds = refundsOf(order);
  const captures = capturesOf(order, refunds, assumptions);
  if (captures.length === 0 && refunds.some((refund) => (refund.currency ?? currency) !== currency))
    throw new BadRecord(`it has a refund that is not in ${currency}, and no Stripe payment to keep it on`);
  const taxes = taxesOf(order);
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
      shippingMethod: order.shipping_lines[0]?.title,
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
      tax: money(order.total_tax) + money(order.original_total_duties_set?.shop_money?.amount ?? '0'),
      taxIncluded: order.taxes_included,
      total: money(order.total_price),
      fulfilments: fulfilmentsOf(order, assumptions),
      captures,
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

/** The lines' and the shipping's taxes count only if they make up the order's. */
function taxesOf(order: RestOrder): { lines: number[]; shipping: number } | undefined {
  const taxOn = ({ tax_lines = [] }: Pick<PricedItem, 'tax_lines'>): number =>
    sum(tax_lines.map(({ price = '0' }) => toMinorUnits(price, order.currency)));
  const lines = order.line_items.map(taxOn);
  const shipping = sum(order.shipping_lines.map(taxOn));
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
  const sent = order.fulfillments.filter(({ status = 'success' }) => status === 'success');
  // A sole parcel that lists no items holds the lines that are marked as sent.
  const marked =
    sent.length > 1 ? [] : order.line_items.filter((line) => line.fulfillment_status === 'fulfilled');
  return sent.map((each) => {
    const lines = each.line_items.length > 0 ? each.line_items : marked;
    const items = lines.map(unitsOf).filter(({ quantity }) => quantity > 0);
    return {
      at: each.created_at && timeOf(each.created_at, assumptions),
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

function timeOf(text: string, assumptions: Assumptions): string {
  try {
    return timeIn(text, assumptions);
  } catch (error) {
    throw new BadRecord(`created_at "${text}" ${causeOf(error)}`);
  }
}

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

/** A refund is listed under `refunds`, and again among the order's own transactions. */
function refundsOf({ refunds, transactions }: RestOrder): Transaction[] {
  const listed = refunds.flatMap((refund) => refund.transactions);
  const further = transactions.filter(({ id }) => !listed.some((each) => each.id === id));
  return [...listed, ...further].filter(
    ({ kind, status }) => kind === 'refund' && status !== 'failure' && status !== 'error',
  );
}

const stripeIdOf = (
  { authorization, receipt }: Transaction,
  isWanted: (id: string) => boolean,
): string | undefined =>
  [authorization, receipt?.id].find((id): id is string => typeof id === 'string' && isWanted(id));

/** Nothing, unless each payment has a Stripe id of its own and each refund is of a known payment. */
function capturesOf(order: RestOrder, refunds: readonly Transaction[], assumptions: Assumptions): Capture[] {
  const paid = order.transactions.filter(
    ({ kind, status }) => (kind === 'sale' || kind === 'capture') && status === 'success',
  );
  const isOf = (payment: Transaction, { parent_id }: Transaction): boolean =>
    paid.length === 1 || (parent_id !== undefined && parent_id === payment.id);
  const captures = paid.flatMap((payment) => {
    const id = stripeIdOf(payment, isStripePayment);
    const currency = payment.currency ?? order.currency;
    const own = refunds
      .filter((refund) => isOf(payment, refund))
      .map((refund) => ({
        gatewayId: stripeIdOf(refund, isStripeRefund),
        amount: toMinorUnits(refund.amount, currency),
      }));
    if (id === undefined) return [];
    return {
      id,
      amount: toMinorUnits(payment.amount, currency),
      currency,
      at: timeOf(payment.created_at ?? order.created_at, assumptions),
      refunds: own.flatMap(({ gatewayId, amount }) => (gatewayId === undefined ? [] : { gatewayId, amount })),
      refunded: totalOf(own),
    };
  });
  const isComplete =
    new Set(captures.map(({ id }) => id)).size === paid.length &&
    refunds.every((refund) => paid.some((payment) => isOf(payment, refund)));
  return isComplete ? captures : [];
}
