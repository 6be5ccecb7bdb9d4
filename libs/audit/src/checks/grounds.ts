// Why a quote needs a manager, whatever it says of itself.
import { sum, type Basis } from './basis';
import { heldOfOrder, onOrder, takesTheLastGoods } from './entitlements';
import { isLostOutsideWindow, isOutsideWindow } from './evidence';
import type { Taken } from './taken-quotes';

/** What the customer's other quotes show. */
export interface History {
  taken: Taken[];
  /** The recent claims that no record proves. The count is absent unless this is one too. */
  unprovenBefore?: number;
  /** The facts show a shop action that Policy's log did not account for. */
  besideUnknownAction: boolean;
}

export function groundForException(basis: Basis, history: History): string | undefined {
  const { quote, facts, rulebook } = basis;
  const { reason, items, currency } = quote;
  if (rulebook.mode === 'review') return 'the shop was in review mode';
  if (reason === 'DUPLICATE_CHARGE' || reason === 'CHANGE_ADDRESS') return undefined;
  const { taken, unprovenBefore, besideUnknownAction } = history;
  const { order, charges } = facts;

  // Without a waiver, a closed window is a lack of evidence, which no grant mends.
  const isWaived = basis.staffClaim?.waiveWindow === true && isOutsideWindow(basis);
  if (isWaived || isLostOutsideWindow(basis)) return 'the window had closed';
  // The parts of one return are one remedy.
  if (
    new Set(onOrder(basis, taken).map(({ id, partOf }) => partOf ?? id)).size >= rulebook.maxRefundsPerOrder
  )
    return 'the order had had a remedy before';
  if (charges.some(({ outsideRefunds }) => sum(outsideRefunds) > 0)) return 'the order had an outside refund';
  if (besideUnknownAction) return 'the order had a shop action that Policy did not remember';
  if (reason === 'CANCEL' && order?.fulfilment === 'CANCELLED')
    return 'the shop had already cancelled the order';
  if (
    (reason === 'MISSING_ITEM' || reason === 'WRONG_ITEM') &&
    sum(items) >= (rulebook.rules[reason]?.keepItemsUnder[currency] ?? 0)
  )
    return 'no record proves it, and the items were dear';
  if (unprovenBefore !== undefined && unprovenBefore >= (rulebook.unprovenClaims?.most ?? Infinity))
    return 'the customer had made too many claims that no record proves';

  const kinds = (order?.items ?? [])
    .filter((line) => items.some(({ sku }) => sku === line.sku))
    .map(({ kind }) => kind ?? 'goods');
  if (kinds.includes('gift_card')) return 'it is for a gift card';
  const isDiscountUnclear = order?.discountUnallocated === true && order.discount > 0;
  return isDiscountUnclear && kinds.includes('goods') && !takesTheLastGoods(basis, heldOfOrder(basis, taken))
    ? 'nobody knows which lines the discount was for'
    : undefined;
}
