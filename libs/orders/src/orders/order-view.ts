import { totalOf, type Order, type OrderFacts, type OrderStatus } from '@redress/contracts';
import type { OrderState, Return } from './order';

/** Derived and never stored, so neither a late failure nor a repeated update can leave it wrong. */
function statusOf(order: OrderState, facts: OrderFacts): OrderStatus {
  if (order.cancelled || facts.status === 'CANCELLED') return 'CANCELLED';
  const refunds = [...order.refunds].filter(([id]) => !order.reversed.has(id)).map(([, refund]) => refund);
  if (refunds.length > 0 && totalOf(refunds) >= facts.total) return 'REFUNDED';
  // Goods that came back may have been paid for at the gateway, after our own refund failed.
  const isRefunded = ({ quoteId, stage }: Return): boolean =>
    refunds.some(
      (refund) => refund.quoteId === quoteId || (stage === 'received' && refund.quoteId === undefined),
    );
  if ([...order.returns.values()].some((each) => !each.closed && !isRefunded(each)))
    return 'RETURN_REQUESTED';
  return refunds.length > 0 ? 'PARTIALLY_REFUNDED' : facts.status;
}

export function viewOf(order: OrderState): Order | undefined {
  const { id, facts } = order;
  return (
    facts && {
      id,
      ...facts,
      status: statusOf(order, facts),
      fulfilment: order.cancelled ? 'CANCELLED' : facts.status,
      ...(facts.status === 'PENDING' && order.everShipped && { shippedBefore: true }),
    }
  );
}
