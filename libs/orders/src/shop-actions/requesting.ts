import { sameUnits, totalOf, type Address, type ShopActionAuthorized } from '@redress/contracts';
import type { OrdersEvent } from '../events';
import type { OrderState } from '../orders/order';
import { ended } from './answering';
import { actionsOf, type ActionHolder } from './shop-action';

export interface Authorization extends ShopActionAuthorized {
  customerId: string;
}

/** Decided on the order's own stream, so a change and the shop's "it has shipped" cannot both win. */
export function requestOnOrder(order: OrderState, authorized: Authorization): OrdersEvent[] {
  const address = authorized.action.kind === 'ship' ? order.address : authorized.personal?.address;
  return request(order, authorized, address, obstacleOn(order, authorized));
}

export function requestAlone(holder: ActionHolder, authorized: Authorization): OrdersEvent[] {
  const obstacle = authorized.action.orderId === undefined ? undefined : 'The customer has no such order.';
  return request(holder, authorized, authorized.personal?.address, obstacle);
}

function request(
  holder: ActionHolder,
  { caseId, quoteId, customerId, action, edit, knownQuoteIds, refundedOutside }: Authorization,
  address: Address | undefined,
  obstacle: string | undefined,
): OrdersEvent[] {
  if (holder.actions.has(action.id)) return [];
  const recorded = { caseId, quoteId, customerId, action, edit, knownQuoteIds, refundedOutside };
  const lacksAddress = action.kind === 'change_address' && !address;
  const note = lacksAddress ? 'The new address has been erased.' : obstacle;
  return [
    { type: 'ShopActionRecorded', data: recorded },
    note === undefined
      ? { type: 'ShopActionRequested', data: { caseId, quoteId, action, personal: address && { address } } }
      : ended(recorded, { outcome: 'refused', note }),
  ];
}

function obstacleOn(order: OrderState, authorized: Authorization): string | undefined {
  const { action, edit, refundedOutside = 0 } = authorized;
  if (action.kind === 'edit_lines' || action.kind === 'change_address') {
    const { facts, cancellation, everShipped } = order;
    if (cancellation || facts?.status === 'CANCELLED') return 'The order has been cancelled.';
    if (facts?.status !== 'PENDING' || everShipped) return 'The order is no longer pending.';
    if (edit && !sameUnits(edit.before, facts.items))
      return "The order's lines have changed since the offer.";
  }
  // A return's terms are frozen for weeks, and whoever unpacks it may refund it at the gateway.
  if (action.kind !== 'change_address' && outsideRefundsOn(order) > refundedOutside)
    return 'The order has been refunded outside Redress since the offer.';
  if (action.kind !== 'change_address' && hasUnknownRefund(order, authorized))
    return 'The order has a refund that this action did not allow for, and may be made good twice.';
  return hasUnknownRival(order, authorized)
    ? 'The order has another action that this one did not allow for, and may be made good twice.'
    : undefined;
}

const outsideRefundsOn = ({ refunds, reversed }: OrderState): number =>
  totalOf(
    [...refunds].flatMap(([id, refund]) => (refund.quoteId === undefined && !reversed.has(id) ? refund : [])),
  );

/** Payments reads the gateway before it pays. An action passes no such check, so a refund that a restore hid from Policy stops it here. */
const hasUnknownRefund = ({ refunds, reversed }: OrderState, { knownQuoteIds }: Authorization): boolean =>
  [...refunds].some(
    ([id, { quoteId }]) => quoteId !== undefined && !reversed.has(id) && !knownQuoteIds.includes(quoteId),
  );

/** Two actions know nothing of each other only where a restore made Policy forget the first. */
const hasUnknownRival = (order: OrderState, { quoteId, knownQuoteIds }: Authorization): boolean =>
  actionsOf(order).some(
    (other) =>
      other.status !== 'refused' &&
      other.action.kind !== 'change_address' &&
      !knownQuoteIds.includes(other.quoteId) &&
      !other.knownQuoteIds.includes(quoteId),
  );
