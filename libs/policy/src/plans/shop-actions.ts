import {
  DEFAULT_SHOP_ACTION_HOURS,
  HOUR,
  derivedId,
  plus,
  unitsOf,
  type NamedUnits,
  type OrderEdit,
  type QuotedItem,
  type ShopAction,
  type ShopActionAuthorized,
  type ShopStep,
} from '@redress/contracts';
import type { RemediesState } from '../remedies/remedies';
import type { Remedy } from '../remedies/remedy';
import { quoteIdsOn } from '../remedies/taken-index';
import { outsideOn } from '../rules/on-order';
import { editedOrder } from './edited-order';
import type { Moment } from './lifecycle';

export const unpriced = (items: readonly QuotedItem[]): NamedUnits[] =>
  items.map(({ sku, quantity, name }) => ({ sku, quantity, name }));

export function shopActionFor(
  step: ShopStep,
  remedies: RemediesState,
  remedy: Remedy,
  { rulebook, now }: Moment,
): ShopActionAuthorized {
  const { caseId, quote, facts, address } = remedy;
  const { id: quoteId, orderId, currency, balanceDue } = quote;
  const dueBy = plus(now, (rulebook.shopActionWithinHours ?? DEFAULT_SHOP_ACTION_HOURS) * HOUR);
  return {
    caseId,
    quoteId,
    action: {
      id: derivedId('act', quoteId, step.kind),
      kind: step.kind,
      orderId,
      ...detailsOf(step),
      replaces: quote.remedy === 'exchange' ? unpriced(quote.items) : undefined,
      balanceDue,
      refundFollows: quote.amount || undefined,
      currency,
      dueBy,
    },
    edit: step.kind === 'edit_lines' ? editOf(step, remedy) : undefined,
    // A part must not vouch for the quote that it left: after a restore, that id may stand for the whole again.
    knownQuoteIds: [
      ...quoteIdsOn(remedies.taken, facts.order ? [facts.order] : []),
      ...(facts.unknownQuoteIds ?? []),
    ].filter((id) => id !== quote.partOf),
    refundedOutside: outsideOn(facts) || undefined,
    personal: address && { address },
  };
}

function detailsOf(step: ShopStep): Pick<ShopAction, 'items' | 'removes' | 'credit'> {
  switch (step.kind) {
    case 'ship':
      return { items: unpriced(step.items) };
    case 'store_credit':
      return { credit: step.amount };
    case 'edit_lines':
      return { items: unpriced(step.adds), removes: unpriced(step.removes) };
    case 'change_address':
      return {};
  }
}

function editOf(
  step: Extract<ShopStep, { kind: 'edit_lines' }>,
  { quote, facts: { order, variants = [] } }: Remedy,
): OrderEdit {
  if (!order) throw new TypeError(`Quote ${quote.id} edits an order that its facts do not hold`);
  return {
    before: unitsOf(order.items),
    after: editedOrder(order, step, variants),
  };
}
