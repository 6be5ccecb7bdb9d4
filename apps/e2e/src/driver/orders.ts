import { DAY, sum, type OrderFacts, type OrderItem } from '@redress/contracts';

export const EARBUDS = { sku: 'EB-220', name: 'Wireless earbuds', quantity: 1, unitPrice: 7900 };
export const CABLE = { sku: 'UC-100', name: 'USB-C cable', quantity: 1, unitPrice: 1200 };
export const MONITOR = { sku: 'MN-270', name: 'Desk monitor', quantity: 1, unitPrice: 10_000 };
export const KETTLE = { sku: 'KT-015', name: 'Steel kettle', quantity: 1, unitPrice: 3500 };

export type OrderDraft = Omit<OrderFacts, 'customerId'>;

export const daysAgo = (days: number): string => new Date(Date.now() - days * DAY).toISOString();

function shipped(
  items: OrderItem[],
  status: 'delivered' | 'in_transit',
  days: number,
  fee: number,
): OrderDraft {
  return {
    currency: 'USD',
    status: status === 'delivered' ? 'DELIVERED' : 'SHIPPED',
    placedAt: daysAgo(days + 4),
    items,
    shipping: { method: 'standard', fee },
    discount: 0,
    tax: 0,
    total: sum(items.map(({ unitPrice, quantity }) => unitPrice * quantity)) + fee,
    shipments: [{ id: 'shp_1', kind: 'original', events: [{ status, at: daysAgo(days) }] }],
  };
}

export const delivered = (items: OrderItem[], { days = 3, shippingFee = 740 } = {}): OrderDraft =>
  shipped(items, 'delivered', days, shippingFee);

export const inTransit = (items: OrderItem[]): OrderDraft => shipped(items, 'in_transit', 1, 0);
