import {
  Flag,
  Id,
  Ids,
  InvalidInput,
  ListOf,
  MAX_LINES,
  Nested,
  OneOf,
  Opaque,
  Text,
  TextByName,
  parse,
  toMinorUnits,
  type Address,
  type FulfilmentStatus,
  type OrderItem,
  type Shipment,
  type Units,
} from '@redress/contracts';
import {
  sandboxPaymentOf,
  trackingDetails,
  usableAddress,
  type CustomerRecord,
  type OrderRecord,
  type ProductRecord,
} from '@redress/shop-records';
import { IsOptional } from 'class-validator';

const CURRENCY = 'USD';

/** The data has no dates. The clock would make each import a change, so this marks a time as unknown. */
const UNDATED = '1970-01-01T00:00:00Z';

/** A processed order has a tracking number, so it has left the shop. */
const STATUSES = {
  pending: 'PENDING',
  processed: 'SHIPPED',
  delivered: 'DELIVERED',
  cancelled: 'CANCELLED',
} satisfies Record<string, FulfilmentStatus>;

const Words = (): PropertyDecorator => Text(200, { blank: true });

class TauName {
  @Text() first_name!: string;
  @Words() last_name!: string;
}

class TauAddress {
  @IsOptional() @Words() address1?: string;
  @IsOptional() @Words() address2?: string;
  @IsOptional() @Words() city?: string;
  @IsOptional() @Words() state?: string;
  @IsOptional() @Words() zip?: string;
  @IsOptional() @Words() country?: string;
}

class TauVariant {
  @Id() item_id!: string;
  @Text(40) price!: string;
  @Flag() available!: boolean;
  @IsOptional() @TextByName() options: Record<string, string> = {};
}

class TauProduct {
  @Id() product_id!: string;
  @Text() name!: string;
  @Opaque() variants!: Record<string, unknown>;
}

class TauUser {
  @Id() user_id!: string;
  @Nested(TauName) name!: TauName;
  @Text() email!: string;
  @IsOptional() @Nested(TauAddress) address?: TauAddress;
}

class TauItem {
  @Id() item_id!: string;
  @Text() name!: string;
  @Text(40) price!: string;
  @IsOptional() @Opaque() options?: Record<string, unknown>;
}

class TauTransaction {
  @OneOf(['payment', 'refund']) transaction_type!: 'payment' | 'refund';
  @Text(40) amount!: string;
}

class TauFulfillment {
  @IsOptional() tracking_id?: unknown;
  @IsOptional() @Ids(MAX_LINES) item_ids: string[] = [];
}

class TauOrder {
  @Id() order_id!: string;
  @Id() user_id!: string;
  @IsOptional() @Nested(TauAddress) address?: TauAddress;
  @OneOf(Object.keys(STATUSES)) status!: keyof typeof STATUSES;
  @ListOf(TauItem, { min: 1, max: MAX_LINES }) items!: TauItem[];
  @IsOptional() @ListOf(TauFulfillment, { max: 50 }) fulfillments: TauFulfillment[] = [];
  @ListOf(TauTransaction, { max: 100 }) payment_history!: TauTransaction[];
}

function checkKey(key: string, id: string): void {
  if (id !== key) throw new InvalidInput([{ field: 'id', message: `must match its key, not be ${id}` }]);
}

export function tauCustomer(key: string, entry: unknown): CustomerRecord {
  const { user_id: id, name, email, address } = parse(TauUser, entry);
  checkKey(key, id);
  return {
    kind: 'customer',
    profile: { name: `${name.first_name} ${name.last_name}`.trim(), email, address: addressOf(address) },
  };
}

export function tauProduct(key: string, entry: unknown): ProductRecord {
  const product = parse(TauProduct, entry);
  checkKey(key, product.product_id);
  const variants = Object.values(product.variants).map((variant) => {
    const { item_id: sku, options, price, available } = parse(TauVariant, variant);
    return { sku, options, price: toMinorUnits(price, CURRENCY), currency: CURRENCY, available };
  });
  return { kind: 'product', product: { name: product.name, variants } };
}

const addressOf = ({ address1, address2, city, state, zip, country }: TauAddress = {}): Address | undefined =>
  usableAddress({
    line1: address1,
    line2: address2,
    city,
    region: state,
    postalCode: zip,
    country: country === 'USA' ? 'US' : country,
  });

export function tauOrder(key: string, entry: unknown, deliveredAt?: string): OrderRecord {
  const order = parse(TauOrder, entry);
  const { order_id: id, user_id: customerId } = order;
  checkKey(key, id);
  const [total, ...further] = amountsOf(order, 'payment');
  if (total === undefined || further.length > 0) {
    throw new InvalidInput([{ field: 'payment_history', message: 'must hold exactly one payment' }]);
  }
  const placedAt = deliveredAt ?? UNDATED;
  const chargeId = sandboxPaymentOf(id);
  return {
    kind: 'order',
    facts: {
      customerId,
      currency: CURRENCY,
      placedAt,
      status: STATUSES[order.status],
      items: linesOf(order.items),
      shipping: { method: 'standard', fee: 0 },
      shippingAddress: addressOf(order.address),
      discount: 0,
      tax: 0,
      total,
      shipments: shipmentsOf(order, deliveredAt),
    },
    payments: [
      {
        id: chargeId,
        stated: {
          customerId,
          orderId: id,
          amount: total,
          currency: CURRENCY,
          capturedAt: placedAt,
          description: `Order ${id}`,
          refunds: amountsOf(order, 'refund').map((amount, i) => ({
            gatewayId: `${chargeId}_refund_${i + 1}`,
            amount,
          })),
        },
      },
    ],
    lacksPaymentId: true,
  };
}

const amountsOf = (order: TauOrder, type: TauTransaction['transaction_type']): number[] =>
  order.payment_history
    .filter((each) => each.transaction_type === type)
    .map(({ amount }) => toMinorUnits(amount, CURRENCY));

function linesOf(items: TauItem[]): OrderItem[] {
  const lines: OrderItem[] = [];
  for (const item of items) {
    const unitPrice = toMinorUnits(item.price, CURRENCY);
    const line = lines.find((each) => each.sku === item.item_id && each.unitPrice === unitPrice);
    if (line) line.quantity += 1;
    else lines.push({ sku: item.item_id, name: distinctName(item, items), quantity: 1, unitPrice });
  }
  return lines;
}

function distinctName({ item_id: sku, name, options = {} }: TauItem, items: TauItem[]): string {
  const isShared = items.some((other) => other.name === name && other.item_id !== sku);
  const details = Object.values(options).filter((value) => typeof value === 'string');
  return isShared ? `${name} (${details.join(', ') || sku})` : name;
}

function shipmentsOf({ status, fulfillments, items }: TauOrder, deliveredAt?: string): Shipment[] {
  if (status === 'pending' || status === 'cancelled') return [];
  const isDated = status === 'delivered' && deliveredAt !== undefined;
  const parcels = fulfillments.length > 0 ? fulfillments : [new TauFulfillment()];
  return parcels.map(({ tracking_id, item_ids }, i) => ({
    id: `shipment_${i + 1}`,
    kind: 'original',
    ...trackingDetails([tracking_id]),
    items: item_ids.length > 0 && item_ids.length < items.length ? unitsOf(item_ids) : undefined,
    events: isDated ? [{ status: 'delivered', at: deliveredAt, assumed: true }] : [],
  }));
}

/** A parcel names an item once for each unit. */
const unitsOf = (skus: string[]): Units[] =>
  [...new Set(skus)].map((sku) => ({ sku, quantity: skus.filter((each) => each === sku).length }));
