import { DAY, MINUTE, plus, sum, type ChargeFacts, type OrderFacts } from '@redress/contracts';
import { systemClock } from '@redress/event-store';
import type { ApiClient } from '@redress/sdk';
import type { ScenarioOrder } from './scenario';

/** Sends one customer's records as a shop's own system would. Answers the order that each payment is for. */
export async function sendRecords(
  shop: ApiClient,
  customerId: string,
  orders: ScenarioOrder[],
): Promise<Map<string, string>> {
  const orderOfPayment = new Map<string, string>();
  await shop.submit('PUT /v1/customers/{id}', {
    path: { id: customerId },
    body: { name: 'Sam Rivera', email: 'sam@example.com' },
  });
  for (const order of orders) {
    const facts = await sendOrder(shop, customerId, order);
    for (let nth = 0; nth < order.timesCharged; nth++) {
      const paymentId = `pay_${customerId}_${orderOfPayment.size + 1}`;
      const charge: ChargeFacts = {
        customerId,
        orderId: order.id,
        amount: facts.total,
        currency: facts.currency,
        capturedAt: plus(facts.placedAt, nth * MINUTE),
        description: `Order ${order.id}`,
      };
      await shop.submit('PUT /v1/payments/{id}', { path: { id: paymentId }, body: charge });
      orderOfPayment.set(paymentId, order.id);
    }
  }
  return orderOfPayment;
}

export async function sendOrder(
  shop: ApiClient,
  customerId: string,
  order: ScenarioOrder,
): Promise<OrderFacts> {
  const facts = factsOf(order, customerId, systemClock.now());
  await shop.submit('PUT /v1/orders/{id}', { path: { id: order.id }, body: facts });
  return facts;
}

function factsOf(
  { status, items, currency, shippingFee, shipments }: ScenarioOrder,
  customerId: string,
  now: string,
): OrderFacts {
  const ago = (days: number): string => plus(now, -days * DAY);
  const oldest = Math.max(
    0,
    ...shipments.flatMap(({ daysAgo, promisedDaysAgo = 0 }) => [daysAgo, promisedDaysAgo]),
  );
  return {
    customerId,
    currency,
    placedAt: ago(oldest + 1),
    status,
    items,
    shipping: { method: 'standard', fee: shippingFee },
    discount: 0,
    tax: 0,
    total: sum(items.map(({ unitPrice, quantity }) => unitPrice * quantity)) + shippingFee,
    shipments: shipments.map((shipment, i) => ({
      id: `shp_${i + 1}`,
      kind: shipment.kind,
      carrier: shipment.carrier,
      trackingNumber: shipment.trackingNumber,
      items: shipment.items,
      promisedBy: shipment.promisedDaysAgo === undefined ? undefined : ago(shipment.promisedDaysAgo),
      events: [{ status: shipment.status, at: ago(shipment.daysAgo) }],
    })),
  };
}
