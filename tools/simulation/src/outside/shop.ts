import {
  type ChargeFacts,
  DAY,
  HOUR,
  MINUTE,
  type OrderFacts,
  type OrderItem,
  CUSTOMER_REASONS,
  type Reason,
  type Shipment,
  plus,
  sum,
} from '@redress/contracts';
import type { Random } from '../world/random';
import type { World } from '../world/world';
import { type Catalogue, inventAddress, inventCatalogue, inventItems } from './catalogue';

export const SHOP = { role: 'service', sub: 'shop' } as const;
export const BY_SHOP = { actor: 'service:shop' };

export interface ShopCharge extends ChargeFacts {
  id: string;
  isDuplicate: boolean;
}

/** An order as the shop knows it, with what really went wrong. */
export interface Purchase {
  id: string;
  trouble: Reason;
  /** The order as it was placed and paid for. */
  placed: OrderFacts;
  latest: OrderFacts;
  charges: ShopCharge[];
}

export interface Shop {
  currency: string;
  customerIds: string[];
  catalogue: Catalogue;
  purchases: Purchase[];
}

/** Goods that come back have the most ways to go wrong. */
const TROUBLES: Reason[] = [
  ...CUSTOMER_REASONS,
  'DEFECTIVE',
  'DEFECTIVE',
  'CHANGED_MIND',
  'CHANGED_MIND',
  'CHANGED_MIND',
];

/** The default rulebook states no limits in KWD. */
const CURRENCIES = ['USD', 'USD', 'USD', 'EUR', 'EUR', 'GBP', 'JPY', 'JPY', 'KWD'];

/** One of the customer's, if they have any. */
export function purchaseOf(random: Random, { purchases }: Shop, customerId?: string): Purchase {
  const theirs = purchases.filter(({ placed }) => placed.customerId === customerId);
  return random.pick(theirs.length > 0 ? theirs : purchases);
}

export function inventShop(world: World): Shop {
  const { random } = world;
  const currency = random.pick(CURRENCIES);
  const customerIds = ['cus_ada', 'cus_ben'];
  const catalogue = inventCatalogue(random, currency);
  const purchases = Array.from({ length: random.pick([1, 1, 1, 2, 2, 3]) }, (_, i) =>
    inventPurchase(world, `A-${1001 + i}`, random.pick(customerIds), { currency, catalogue }),
  );
  return { currency, customerIds, catalogue, purchases };
}

function inventPurchase(
  { random, timeline }: World,
  id: string,
  customerId: string,
  { currency, catalogue }: Pick<Shop, 'currency' | 'catalogue'>,
): Purchase {
  const trouble = random.pick(TROUBLES);
  const placedAt = plus(
    timeline.now(),
    -random.between(6 * DAY, trouble === 'REPLACEMENT_LOST' ? 60 * DAY : 36 * DAY),
  );
  const items = inventItems(random, catalogue);
  const goods = sum(items.map(({ unitPrice, quantity }) => unitPrice * quantity));
  const fee = random.pick([0, 499, 740, 5200]);
  const discount = random.chance(0.4) ? random.between(1, Math.floor(goods / 3)) : 0;
  const tax = random.chance(0.6) ? Math.floor(((goods - discount + fee) * random.between(5, 21)) / 100) : 0;
  const taxIncluded = random.chance(0.3);
  const placed: OrderFacts = {
    customerId,
    currency,
    placedAt,
    items: random.chance(0.4) ? statingShares(random, items, discount, tax) : items,
    shipping: { method: 'express', fee },
    shippingAddress: inventAddress(random),
    discount,
    ...(random.chance(0.1) && { discountUnallocated: true }),
    tax,
    taxIncluded,
    total: goods - discount + fee + (taxIncluded ? 0 : tax),
    ...fulfilmentOf(trouble, placedAt),
  };
  return { id, trouble, placed, latest: placed, charges: inventCharges(random, id, placed, trouble) };
}

/** The first line states some or all of the order's discount and tax as its own. */
function statingShares(random: Random, items: OrderItem[], discount: number, tax: number): OrderItem[] {
  const someOf = (most: number): number => random.pick([0, most, random.between(0, most)]);
  return items.map((line, i) =>
    i > 0
      ? line
      : { ...line, discount: someOf(Math.min(discount, Math.floor(line.unitPrice / 2))), tax: someOf(tax) },
  );
}

function fulfilmentOf(trouble: Reason, placedAt: string): Pick<OrderFacts, 'status' | 'shipments'> {
  const parcel = (kind: Shipment['kind'], status: 'delivered' | 'lost', day: number): Shipment => ({
    id: `shp_${kind}`,
    kind,
    carrier: 'Parcelco',
    promisedBy: plus(placedAt, (trouble === 'LATE_DELIVERY' ? 2 : 5) * DAY),
    events: [{ status, at: plus(placedAt, day * DAY) }],
  });
  if (['CANCEL', 'CHANGE_ORDER', 'CHANGE_ADDRESS'].includes(trouble))
    return { status: 'PENDING', shipments: [] };
  if (trouble === 'NOT_RECEIVED') return { status: 'SHIPPED', shipments: [parcel('original', 'lost', 3)] };
  const resent = trouble === 'REPLACEMENT_LOST' ? [parcel('replacement', 'lost', 5)] : [];
  return { status: 'DELIVERED', shipments: [parcel('original', 'delivered', 3), ...resent] };
}

/** Two equal halves look like a duplicate, and are none. */
function inventCharges(random: Random, orderId: string, order: OrderFacts, trouble: Reason): ShopCharge[] {
  const { customerId, currency, total, placedAt } = order;
  const part = random.pick([total, total, total, Math.floor(total / 2), random.between(1, total - 1)]);
  const charge = (name: string, amount: number, afterMs: number): ShopCharge => ({
    id: `ch_${orderId}_${name}`,
    customerId,
    orderId,
    amount,
    currency,
    description: `Order ${orderId}`,
    capturedAt: plus(placedAt, afterMs),
    isDuplicate: name === 'again',
  });
  const isRepeated = random.chance(trouble === 'DUPLICATE_CHARGE' ? 0.85 : 0.08);
  return [
    charge('first', part, 0),
    ...(part < total ? [charge('rest', total - part, MINUTE)] : []),
    ...(isRepeated ? [charge('again', part, random.between(2 * MINUTE, 26 * HOUR))] : []),
  ];
}

/** What may happen to an order next. Nothing here undoes an earlier change. */
export function changed({ random, timeline }: World, order: OrderFacts): OrderFacts {
  const at = timeline.now();
  const parcel = (kind: Shipment['kind']): Shipment[] => [
    ...order.shipments,
    { id: `shp_${order.shipments.length}`, kind, events: [{ status: 'in_transit', at }] },
  ];
  const repriced = { ...order, discount: order.discount + 7, total: order.total - 7 };
  if (order.status === 'PENDING') {
    return random.pick<OrderFacts>([
      repriced,
      { ...order, status: 'CANCELLED' },
      { ...order, status: 'SHIPPED', shipments: parcel('original') },
    ]);
  }
  const found = order.shipments.map((shipment): Shipment => ({
    ...shipment,
    events: [...shipment.events, { status: 'delivered', at }],
  }));
  return random.pick<OrderFacts>([
    repriced,
    { ...order, shipments: found },
    { ...order, shipments: parcel('replacement') },
  ]);
}
