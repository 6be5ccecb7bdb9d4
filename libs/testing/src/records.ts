import { DAY, plus, sum, type Charge, type Order, type Quote, type Shipment } from '@redress/contracts';

export const NOW = '2026-09-11T12:00:00.000Z';

export const daysBefore = (days: number): string => plus(NOW, -days * DAY);

export const line = (name: string, unitPrice: number, quantity = 1) => ({
  sku: name,
  name,
  unitPrice,
  quantity,
});

export function shipment(
  status: 'accepted' | 'in_transit' | 'delivered' | 'lost',
  daysAgo: number,
  rest: Partial<Shipment> = {},
): Shipment {
  return {
    id: `shp_${rest.kind ?? 'original'}_${daysAgo}`,
    kind: 'original',
    events: [{ status, at: daysBefore(daysAgo) }],
    ...rest,
  };
}

/** Earbuds delivered three days before `NOW`, unless told otherwise. The total always adds up. */
export function anOrder(change: Partial<Order> = {}): Order {
  const order = {
    id: 'o1',
    customerId: 'c1',
    currency: 'USD',
    status: 'DELIVERED' as const,
    fulfilment: 'DELIVERED' as const,
    placedAt: daysBefore(8),
    items: [line('Wireless earbuds', 7900)],
    shipping: { method: 'standard', fee: 740 },
    discount: 0,
    tax: 0,
    shipments: [shipment('delivered', 3)],
    ...change,
  };
  const goods = sum(order.items.map(({ unitPrice, quantity }) => unitPrice * quantity));
  return {
    ...order,
    total: goods - order.discount + order.shipping.fee + (order.taxIncluded ? 0 : order.tax),
  };
}

export function chargeFor(
  { id, customerId, total, currency, placedAt }: Order,
  change: Partial<Charge> = {},
): Charge {
  return {
    id: `ch_${id}`,
    customerId,
    orderId: id,
    amount: total,
    currency,
    capturedAt: placedAt,
    descriptionDigest: `text_${id}`,
    refunds: [],
    outsideRefunds: [],
    ...change,
  };
}

/** The quote for `anOrder()`. */
export function aQuote(change: Partial<Quote> = {}): Quote {
  return {
    id: 'q1',
    reason: 'DEFECTIVE',
    orderId: 'o1',
    items: [{ sku: 'Wireless earbuds', name: 'Wireless earbuds', quantity: 1, amount: 7900 }],
    shipping: 740,
    amount: 8640,
    currency: 'USD',
    returnRequired: false,
    expiresAt: plus(NOW, DAY),
    rulebookVersion: 1,
    needsConsent: true,
    exceptionFor: [],
    refunds: [{ refundId: 'r1', paymentId: 'ch_o1', amount: 8640 }],
    ...change,
  };
}
