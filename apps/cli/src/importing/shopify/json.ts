// The order of Shopify's REST Admin API. Numbers arrive as their text.
import {
  Flag,
  Id,
  ListOf,
  MAX_LINES,
  Nested,
  OneOf,
  Opaque,
  Optional,
  Text,
  parse,
  sum,
  toMinorUnits,
  totalOf,
  type Units,
} from '@redress/contracts';
import { timeIn } from '../files/cells';
import { isStripePayment, isStripeRefund } from '../ids';
import { BadRecord, causeOf, type Assumptions, type OrderRecord } from '../records';
import { trackingDetails } from '../tracking-details';
import { recordOf, skuOf, type Capture, type Fulfilment } from './order';

const Digits = (): PropertyDecorator => Text(40);
const Words = (): PropertyDecorator => Text(1000, { blank: true });

class Person {
  @Optional() @Words() email?: string;
  @Optional() @Words() name?: string;
  @Optional() @Words() first_name?: string;
  @Optional() @Words() last_name?: string;
}

class Item {
  @Optional() @Words() sku?: string;
  @Optional() @Words() name?: string;
  @Optional() @Words() title?: string;
  @Optional() @Digits() id?: string;
  @Digits() quantity!: string;
}

class Allocation {
  @Digits() amount!: string;
  @Optional() @Digits() discount_application_index?: string;
}

class PricedItem extends Item {
  @Digits() price!: string;
  @Optional() @Words() fulfillment_status?: string;
  @Optional() @Digits() total_discount?: string;
  @Optional() @ListOf(Allocation) discount_allocations?: Allocation[];
}

class Application {
  @Optional() @Words() target_selection?: string;
}

class ShippingLine {
  @Optional() @Words() title?: string;
  @Digits() price!: string;
}

class Fulfillment {
  @Optional() @OneOf(['success', 'pending', 'open', 'cancelled', 'error', 'failure']) status?: string;
  @Optional() @Words() created_at?: string;
  @Optional() @Words() tracking_company?: string;
  @Optional() tracking_number?: unknown;
  @Optional() tracking_numbers?: unknown;
  @Optional() tracking_url?: unknown;
  @Optional() tracking_urls?: unknown;
  @Optional() @Words() shipment_status?: string;
  @Optional() @ListOf(Item) line_items: Item[] = [];
}

class Transaction {
  @Optional() @Digits() id?: string;
  @Optional() @Digits() parent_id?: string;
  @OneOf(['authorization', 'emv_authorization', 'sale', 'capture', 'void', 'refund', 'change']) kind!: string;
  @OneOf(['success', 'pending', 'awaiting_response', 'failure', 'error']) status!: string;
  @Digits() amount!: string;
  @Optional() @Words() currency?: string;
  @Optional() @Words() authorization?: string;
  @Optional() @Words() created_at?: string;
  @Optional() @Opaque() receipt?: Record<string, unknown>;
}

class Refund {
  @Optional() @ListOf(Transaction) transactions: Transaction[] = [];
}

class Price {
  @Digits() amount!: string;
}

class Prices {
  @Optional() @Nested(Price) shop_money?: Price;
}

class RestOrder {
  @Id() name!: string;
  @Optional() @Words() email?: string;
  @Optional() @Words() contact_email?: string;
  @Optional() @Nested(Person) customer?: Person;
  @Optional() @Nested(Person) billing_address?: Person;
  @Optional() @Nested(Person) shipping_address?: Person;
  @Words() created_at!: string;
  @Optional() @Words() cancelled_at?: string;
  @Words() currency!: string;
  @Words() financial_status!: string;
  @Optional() @Words() fulfillment_status?: string;
  @ListOf(PricedItem, { min: 1, max: MAX_LINES }) line_items!: PricedItem[];
  @Optional() @ListOf(ShippingLine) shipping_lines: ShippingLine[] = [];
  @Optional() @ListOf(Application) discount_applications: Application[] = [];
  @Optional() @Digits() subtotal_price?: string;
  @Optional() @Digits() total_tip_received?: string;
  @Optional() @Digits() total_discounts = '0';
  @Optional() @Digits() total_tax = '0';
  @Optional() @Nested(Prices) original_total_duties_set?: Prices;
  @Optional() @Flag() taxes_included?: boolean;
  @Digits() total_price!: string;
  @Optional() @ListOf(Fulfillment) fulfillments: Fulfillment[] = [];
  @Optional() @ListOf(Refund) refunds: Refund[] = [];
  @Optional() @ListOf(Transaction) transactions: Transaction[] = [];
}

export function shopifyOrder(entry: unknown, assumptions: Assumptions): OrderRecord {
  const order = parse(RestOrder, entry);
  const { currency, customer } = order;
  const money = (text: string): number => toMinorUnits(text, currency);
  const refunds = refundsOf(order);
  const captures = capturesOf(order, refunds, assumptions);
  if (captures.length === 0 && refunds.some((refund) => (refund.currency ?? currency) !== currency))
    throw new BadRecord(`it has a refund that is not in ${currency}, and no Stripe payment to keep it on`);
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
      currency,
      lines: order.line_items.map((line) => ({
        sku: skuOf(line.sku, nameOf(line)),
        name: nameOf(line).slice(0, 300),
        quantity: quantityOf(line),
        unitPrice: money(line.price),
        discount: Math.max(money(line.total_discount ?? '0'), sum(ownDiscounts(line, order).map(money))),
      })),
      subtotal: order.subtotal_price === undefined ? undefined : money(order.subtotal_price),
      tip: order.total_tip_received === undefined ? undefined : money(order.total_tip_received),
      discount: money(order.total_discounts),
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

/** Those for chosen products, as opposed to the line's share of a discount on the whole order. */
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
