import { planOf, type Decision, type ShopActionEnded } from '@redress/contracts';
import type { PolicyEvent } from '../events';
import type { RemediesState } from '../remedies/remedies';
import { LIFECYCLE } from './lifecycle';
import { unpriced } from './shop-actions';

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
