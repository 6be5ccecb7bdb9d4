import {
  totalOf,
  type Order,
  type OrderFacts,
  type OrderStatus,
  type ShopActionSummary,
} from '@redress/contracts';
import type { Return } from '../returns/return';
import { actionsOf } from '../shop-actions/shop-action';
import type { OrderState } from './order';

/** Derived and never stored, so neither a late failure nor a repeated update can leave it wrong. */
function statusOf(order: OrderState, facts: OrderFacts): OrderStatus {
  if (order.cancellation || facts.status === 'CANCELLED') return 'CANCELLED';
  const actions = actionsOf(order);
  const refunds = [...order.refunds]
    .filter(([id]) => !order.reversed.has(id))
    .map(([, refund]) => refund)
    // What an edit gave back has left the total too.
    .filter((refund) => !actions.some(({ edit, quoteId }) => edit && quoteId === refund.quoteId));
  if (refunds.length > 0 && totalOf(refunds) >= facts.total) return 'REFUNDED';
  // Goods that came back may have been paid for at the gateway, after our own refund failed.
  const isRefunded = ({ quoteId, stage }: Return): boolean =>
    refunds.some(
      (refund) => refund.quoteId === quoteId || (stage === 'received' && refund.quoteId === undefined),
    );
  const isAnswered = (each: Return): boolean =>
    actions.some(
      ({ quoteId, status }) => quoteId === each.quoteId && (status === 'done' || status === 'refused'),
    );
  // A part of a return is made good under another quote, so only the last part ends it.
  if ([...order.returns.values()].some((each) => !each.closed && !isRefunded(each) && !isAnswered(each)))
    return 'RETURN_REQUESTED';
  return refunds.length > 0 ? 'PARTIALLY_REFUNDED' : facts.status;
}

const summariesOf = (order: OrderState): ShopActionSummary[] =>
  actionsOf(order).flatMap(({ quoteId, action: { kind }, status }) =>
    status === 'refused' || kind === 'cancel' ? [] : { quoteId, kind, done: status === 'done' },
  );

/** The view has no address, because the other services store it in the clear. */
export function viewOf(order: OrderState): Order | undefined {
  const { id, facts } = order;
  const shopActions = summariesOf(order);
  return (
    facts && {
      id,
      ...facts,
      status: statusOf(order, facts),
      fulfilment: order.cancellation ? 'CANCELLED' : facts.status,
      ...(facts.status === 'PENDING' && order.everShipped && { shippedBefore: true }),
      ...(shopActions.length > 0 && { shopActions }),
    }
  );
}
