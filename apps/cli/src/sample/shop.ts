import { DAY, plus, sum, type ChargeFacts, type OrderFacts, type OrderItem } from '@redress/contracts';
import { systemClock } from '@redress/event-store';
import type { ApiClient } from '../api-client';

export interface SampleOrder {
  id: string;
  paymentId: string;
  items: OrderItem[];
  shippingFee: number;
  /** Absent: the parcel is in transit. */
  deliveredDaysAgo?: number;
}

export interface SampleCustomer {
  id: string;
  name: string;
  orders: SampleOrder[];
}

export const EARBUDS = { sku: 'EARBUDS-01', name: 'Wireless Earbuds', quantity: 1, unitPrice: 7900 };
export const CABLE = { sku: 'CABLE-02', name: 'USB-C Cable', quantity: 1, unitPrice: 1200 };
const LAMP = { sku: 'LAMP-03', name: 'Desk Lamp', quantity: 1, unitPrice: 3450 };
const MUGS = { sku: 'MUG-04', name: 'Stoneware Mug', quantity: 2, unitPrice: 1400 };
const ESPRESSO = { sku: 'ESPRESSO-05', name: 'Espresso Machine', quantity: 1, unitPrice: 42_900 };

/** No story touches these customers. They are there to be tried by hand. */
export const VISITORS: SampleCustomer[] = [
  {
    id: 'cus_ines',
    name: 'Ines Duarte',
    orders: [
      { id: 'ORD-2001', paymentId: 'pay_2001', items: [LAMP, MUGS], shippingFee: 590, deliveredDaysAgo: 2 },
      { id: 'ORD-2002', paymentId: 'pay_2002', items: [CABLE], shippingFee: 300 },
    ],
  },
  {
    id: 'cus_kenji',
    name: 'Kenji Mori',
    orders: [
      { id: 'ORD-2003', paymentId: 'pay_2003', items: [ESPRESSO], shippingFee: 0, deliveredDaysAgo: 6 },
    ],
  },
];

export function describeOrder({ id, items, deliveredDaysAgo }: SampleOrder): string {
  const whereabouts =
    deliveredDaysAgo === undefined ? 'in transit' : `delivered ${deliveredDaysAgo} days ago`;
  return `${id}: ${items.map(({ name }) => name).join(' and ')}, ${whereabouts}`;
}

/** Sends a customer's records as a shop's own system would. */
export async function stock(shop: ApiClient, { id, name, orders }: SampleCustomer): Promise<void> {
  await shop.send('PUT', `/v1/customers/${id}`, { name, email: `${id}@example.com` });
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
    await shop.send('PUT', `/v1/orders/${order.id}`, facts);
    await shop.send('PUT', `/v1/payments/${order.paymentId}`, charge);
  }
}

function factsOf(customerId: string, { id, items, shippingFee, deliveredDaysAgo }: SampleOrder): OrderFacts {
  const isDelivered = deliveredDaysAgo !== undefined;
  const lastSeen = plus(systemClock.now(), -(deliveredDaysAgo ?? 1) * DAY);
  return {
    customerId,
    currency: 'USD',
    placedAt: plus(lastSeen, -2 * DAY),
    status: isDelivered ? 'DELIVERED' : 'SHIPPED',
    items,
    shipping: { method: 'standard', fee: shippingFee },
    discount: 0,
    tax: 0,
    total: sum(items.map(({ unitPrice, quantity }) => unitPrice * quantity)) + shippingFee,
    shipments: [
      {
        id: `${id}-1`,
        kind: 'original',
        events: [{ status: isDelivered ? 'delivered' : 'in_transit', at: lastSeen }],
      },
    ],
  };
}
