import {
  DAY,
  plus,
  sum,
  type ChargeFacts,
  type OrderFacts,
  type OrderItem,
  type Shipment,
} from '@redress/contracts';
import { systemClock } from '@redress/event-store';
import type { ApiClient } from '@redress/sdk';

/** A shipment, by the carrier's latest word on it. */
export interface Parcel {
  kind?: Shipment['kind'];
  status: 'in_transit' | 'delivered' | 'lost';
  daysAgo: number;
  daysLate?: number;
}

export const IN_TRANSIT: Parcel = { status: 'in_transit', daysAgo: 1 };
export const delivered = (daysAgo: number): Parcel => ({ status: 'delivered', daysAgo });

export interface SampleOrder {
  id: string;
  paymentId?: string;
  items: OrderItem[];
  shippingFee: number;
  parcels: Parcel[];
}

export interface SampleCustomer {
  id: string;
  name: string;
  orders: SampleOrder[];
}

export const EARBUDS = { sku: 'EARBUDS-01', name: 'Wireless Earbuds', quantity: 1, unitPrice: 7900 };
export const CABLE = { sku: 'CABLE-02', name: 'USB-C Cable', quantity: 1, unitPrice: 1200 };
export const LAMP = { sku: 'LAMP-03', name: 'Desk Lamp', quantity: 1, unitPrice: 3450 };
export const MUGS = { sku: 'MUG-04', name: 'Stoneware Mug', quantity: 2, unitPrice: 1400 };
const ESPRESSO = { sku: 'ESPRESSO-05', name: 'Espresso Machine', quantity: 1, unitPrice: 42_900 };
export const HOODIE = { sku: 'HOODIE-11-M', name: 'Fleece Hoodie (M)', quantity: 1, unitPrice: 5900 };
export const BACKPACK = { sku: 'BACKPACK-07', name: 'Canvas Backpack', quantity: 1, unitPrice: 8900 };

/** No story touches these customers. They are there to be tried by hand. */
export const VISITORS: (SampleCustomer & { suggestion: string })[] = [
  {
    id: 'cus_ines',
    name: 'Ines Duarte',
    suggestion: 'the lamp arrived broken',
    orders: [
      { id: 'ORD-2001', items: [LAMP, MUGS], shippingFee: 590, parcels: [delivered(2)] },
      { id: 'ORD-2002', items: [CABLE], shippingFee: 300, parcels: [IN_TRANSIT] },
    ],
  },
  {
    id: 'cus_kenji',
    name: 'Kenji Mori',
    suggestion: 'my espresso machine does not work',
    orders: [{ id: 'ORD-2003', items: [ESPRESSO], shippingFee: 0, parcels: [delivered(6)] }],
  },
  {
    id: 'cus_zuri',
    name: 'Zuri Adeyemi',
    suggestion: 'my backpack came damaged, and the replacement never arrived',
    orders: [
      {
        id: 'ORD-2004',
        items: [BACKPACK],
        shippingFee: 0,
        parcels: [delivered(41), { kind: 'replacement', status: 'lost', daysAgo: 4 }],
      },
    ],
  },
];

const KINDS = { original: '', replacement: 'its replacement ' };

export function describeOrder({ id, items, parcels }: SampleOrder): string {
  const whereabouts = parcels.map(({ kind = 'original', status, daysAgo, daysLate }) => {
    const when = status === 'in_transit' ? '' : ` ${daysAgo} days ago`;
    const late = daysLate === undefined ? '' : `, ${daysLate} days late`;
    return `${KINDS[kind]}${status.replace('_', ' ')}${when}${late}`;
  });
  return `${id}: ${items.map(({ name }) => name).join(' and ')}, ${whereabouts.join('; ') || 'not yet shipped'}`;
}

/** Sends a customer's records as a shop's own system would. */
export async function stock(shop: ApiClient, { id, name, orders }: SampleCustomer): Promise<void> {
  await shop.submit('PUT /v1/customers/{id}', { path: { id }, body: { name, email: `${id}@example.com` } });
  for (const order of orders) {
    const facts = factsOf(id, order);
    const charge: ChargeFacts = {
      customerId: id,
      orderId: order.id,
      amount: facts.total,
      currency: facts.currency,
      capturedAt: facts.placedAt,
      description: `Order ${order.id}`,
    };
    await shop.submit('PUT /v1/orders/{id}', { path: { id: order.id }, body: facts });
    await shop.submit('PUT /v1/payments/{id}', {
      path: { id: order.paymentId ?? `pay_${order.id}` },
      body: charge,
    });
  }
}

const STARTED_AT = systemClock.now();

export const ago = (days: number): string => plus(STARTED_AT, -days * DAY);

export function factsOf(customerId: string, { id, items, shippingFee, parcels }: SampleOrder): OrderFacts {
  const [first] = parcels;
  const shipped = first?.status === 'delivered' ? 'DELIVERED' : 'SHIPPED';
  return {
    customerId,
    currency: 'USD',
    placedAt: ago(first ? first.daysAgo + 4 : 0),
    status: first ? shipped : 'PENDING',
    items,
    shipping: { method: first?.daysLate === undefined ? 'standard' : 'express', fee: shippingFee },
    discount: 0,
    tax: 0,
    total: sum(items.map(({ unitPrice, quantity }) => unitPrice * quantity)) + shippingFee,
    shipments: parcels.map(({ kind = 'original', status, daysAgo, daysLate }, i) => ({
      id: `${id}-${i + 1}`,
      kind,
      promisedBy: daysLate === undefined ? undefined : ago(daysAgo + daysLate),
      events: [{ status, at: ago(daysAgo) }],
    })),
  };
}
