// Orders with a history, as the shop would send them.
import type { OrderItem, Shipment } from '@redress/contracts';
import { CABLE, daysAgo, delivered, type OrderDraft } from './orders';

export const PUZZLE = { sku: 'PZ-1000', name: 'Harbour puzzle', quantity: 1, unitPrice: 4600 };

export const pending = (items: OrderItem[]): OrderDraft => ({
  ...delivered(items),
  status: 'PENDING',
  shipments: [],
});

export const lost = (items: OrderItem[]): OrderDraft => ({
  ...delivered(items),
  status: 'SHIPPED',
  shipments: [{ id: 'shp_1', kind: 'original', events: [{ status: 'lost', at: daysAgo(1) }] }],
});

/** A 46.00 USD puzzle, and the carrier's latest word on its free replacement. */
export function replacedPuzzle(status: Shipment['events'][number]['status'] = 'lost', days = 40): OrderDraft {
  const order = delivered([PUZZLE], { days, shippingFee: 0 });
  const replacement: Shipment = { id: 'shp_2', kind: 'replacement', events: [{ status, at: daysAgo(2) }] };
  return { ...order, shipments: [...order.shipments, replacement] };
}

/** A 40.00 USD express delivery that came two days late. */
export function lateExpress(days: number): OrderDraft {
  const order = delivered([CABLE], { days, shippingFee: 4000 });
  return {
    ...order,
    shipping: { method: 'express', fee: 4000 },
    shipments: order.shipments.map((shipment) => ({ ...shipment, promisedBy: daysAgo(days + 2) })),
  };
}
