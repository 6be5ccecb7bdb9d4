// What edits and changes of address do to an order. A shop's feed may lag behind them, and repeat what they replaced.
import {
  formatAddress,
  sameUnits,
  type Address,
  type OfQuote,
  type OrderFacts,
  type Units,
} from '@redress/contracts';
import type { ShopActionState } from '../shop-actions/shop-action';
import type { OrderState } from './order';

/** What a change that is done has replaced. */
export interface Replaced extends OfQuote {
  lines?: readonly Units[];
  address?: Address;
}

export const sameAddress = (a?: Address, b?: Address): boolean =>
  a !== undefined && b !== undefined && formatAddress(a).toLowerCase() === formatAddress(b).toLowerCase();

/** The order once the action is done. The shop may have reported the change before it answered. */
export function withChange(
  order: OrderState,
  { caseId, quoteId, action, edit, address }: ShopActionState,
): OrderState {
  const { facts, replaced } = order;
  if (edit && facts) {
    return {
      ...order,
      facts: sameUnits(facts.items, edit.before) ? { ...facts, ...edit.after } : facts,
      replaced: [...replaced, { caseId, quoteId, lines: edit.before }],
    };
  }
  if (action.kind !== 'change_address') return order;
  const earlier = [order.addressesAtRequest.get(action.id), order.address];
  return {
    ...order,
    address,
    replaced: [...replaced, ...earlier.map((each) => ({ caseId, quoteId, address: each }))],
  };
}

/** The edit whose earlier lines these are, unless a later one brought them back. */
export const editOutdating = (
  { facts, replaced }: OrderState,
  items: readonly Units[],
): Replaced | undefined =>
  replaced.length === 0 || sameUnits(facts?.items ?? [], items)
    ? undefined
    : replaced.findLast(({ lines }) => lines && sameUnits(lines, items));

/** The change whose earlier address this is, unless a later one brought it back. */
export const readdressingOutdating = (order: OrderState, stated?: Address): Replaced | undefined =>
  sameAddress(order.address, stated)
    ? undefined
    : order.replaced.findLast(({ address }) => sameAddress(address, stated));

/** The stated facts, with the order's own lines and address wherever they would undo a change. */
export function withChangesKept(order: OrderState, stated: OrderFacts): OrderFacts {
  const isReaddressed = order.replaced.some(({ lines }) => !lines);
  const keepsAddress = stated.shippingAddress
    ? readdressingOutdating(order, stated.shippingAddress)
    : isReaddressed;
  const facts = keepsAddress ? { ...stated, shippingAddress: order.address } : stated;
  if (!order.facts || !editOutdating(order, stated.items)) return facts;
  const { items, shipping, discount, discountUnallocated, tax, taxIncluded, total } = order.facts;
  return { ...facts, items, shipping, discount, discountUnallocated, tax, taxIncluded, total };
}
