import {
  DEFAULT_SHOP_ACTION_HOURS,
  HOUR,
  derivedId,
  planOf,
  plus,
  unitsOf,
  type Decision,
  type NamedUnits,
  type OrderEdit,
  type QuotedItem,
  type ShopAction,
  type ShopActionAuthorized,
  type ShopActionEnded,
  type ShopStep,
} from '@redress/contracts';
import type { PolicyEvent } from '../events';
import type { RemediesState } from '../remedies/remedies';
import type { Remedy } from '../remedies/remedy';
import { quoteIdsOn } from '../remedies/taken-index';
import { outsideOn } from '../rules/on-order';
import { editedOrder } from './edited-order';
import { LIFECYCLE, type Moment } from './lifecycle';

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

/** Only an answer in time lets the plan go on: after the deadline a person has the case. A refusal counts whenever it comes. */
export function noteShopAction(
  remedies: RemediesState,
  { caseId, quoteId, kind, outcome, late }: ShopActionEnded,
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  const isAwaited =
    remedy?.begun.at(-1) === kind && (remedy.stage === LIFECYCLE[kind].stage || remedy.stage === 'in_doubt');
  if (!isAwaited) return [];
  const isLate = outcome === 'done' && (late === true || remedy.stage === 'in_doubt');
  // The order is cancelled and nothing has been paid, so staff must be free to offer its refund.
  if (isLate && kind === 'cancel')
    return [{ type: 'StepEnded', data: { caseId, quoteId, outcome: 'failed' } }];
  const isInDoubt = outcome === 'overdue' || isLate;
  if (isInDoubt)
    return remedy.stage === 'in_doubt'
      ? []
      : [{ type: 'StepEnded', data: { caseId, quoteId, outcome: 'in_doubt' } }];
  // `OrderCancelled` comes next, and ends the step as it does for any order.
  if (outcome === 'done' && kind === 'cancel') return [];
  if (outcome === 'done') return [{ type: 'StepEnded', data: { caseId, quoteId, outcome } }];
  const { orderId, items } = remedy.quote;
  const areBack = orderId !== undefined && planOf(remedy.quote).some((step) => step.kind === 'await_return');
  return [
    { type: 'StepEnded', data: { caseId, quoteId, outcome: 'failed' } },
    ...(areBack
      ? [
          {
            type: 'GoodsHeld',
            data: { caseId, quoteId, orderId, items: unpriced(items), isAll: true },
          } as const,
        ]
      : []),
  ];
}
