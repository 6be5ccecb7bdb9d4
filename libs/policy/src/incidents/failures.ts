import {
  IncidentThreshold,
  isLost,
  type Failure,
  type Order,
  type Quote,
  type Rulebook,
  type Shipment,
} from '@redress/contracts';
import type { PolicyEvent } from '../events';
import type { Remedy } from '../remedies/remedy';
import { contentsOf } from '../rules/deliveries';

/** Only a quote counts, never a bare complaint: the records have borne it out as far as they can. */
export function reportFailures(
  { caseId, quote, facts: { order } }: Pick<Remedy, 'caseId' | 'quote' | 'facts'>,
  { incidents: threshold = new IncidentThreshold() }: Rulebook,
  now: string,
): PolicyEvent[] {
  if (!order) return [];
  const failures = failuresBehind(quote, order);
  if (failures.length === 0) return [];
  const data = { caseId, orderId: order.id, reason: quote.reason, failures, at: now, threshold };
  return [{ type: 'FailuresFound', data }];
}

function failuresBehind(quote: Quote, order: Order): Failure[] {
  const skus = new Set(quote.items.map(({ sku }) => sku));
  const deliveryBy = (carrier?: string): Failure => ({
    kind: 'delivery',
    carrier,
    method: order.shipping.method,
  });
  const lost = (kind: Shipment['kind']): Failure[] => {
    const carriers = order.shipments
      .filter((shipment) => shipment.kind === kind && isLost(shipment))
      .filter((shipment) => contentsOf(order, shipment).some(({ sku }) => skus.has(sku)))
      .map(({ carrier }) => carrier);
    return [...new Set(carriers)].map(deliveryBy);
  };
  switch (quote.reason) {
    case 'DEFECTIVE':
      return [...skus].map((sku) => ({ kind: 'defect', sku }));
    case 'LATE_DELIVERY':
      return [deliveryBy(quote.late?.carrier)];
    case 'NOT_RECEIVED':
      return lost('original');
    case 'REPLACEMENT_LOST':
      return lost('replacement');
    default:
      return [];
  }
}
