import {
  isAfter,
  isRefusal,
  refuse,
  type Decision,
  type Refusal,
  type ShopActionOutcome,
  type ShopActionResult,
} from '@redress/contracts';
import { cancelled } from '../cancellations/cancellations';
import type { OrdersEvent, ShopActionRecorded } from '../events';
import type { OrderState } from '../orders/order';
import { sentBeforeChange } from '../orders/sent-anyway';
import { actionsOf, type ActionHolder, type ShopActionState } from './shop-action';

interface Ending {
  outcome: ShopActionOutcome;
  note?: string;
  late?: true;
}

export const ended = (
  { caseId, quoteId, action: { id: actionId, kind } }: ShopActionRecorded,
  { outcome, note, late }: Ending,
): OrdersEvent => ({
  type: 'ShopActionEnded',
  data: { caseId, quoteId, actionId, kind, outcome, late, personal: note ? { text: note } : undefined },
});

export const noSuchAction = (id: string): Refusal =>
  refuse('shop_action_not_found', `There is no shop action ${id}.`);

const missesDeadline = ({ status, action }: ShopActionState, now: string): boolean =>
  status === 'pending' && !isAfter(action.dueBy, now);

export const meetDeadlines = (holder: ActionHolder, now: string): OrdersEvent[] =>
  actionsOf(holder)
    .filter((each) => missesDeadline(each, now))
    .map((each) => ended(each, { outcome: 'overdue' }));

/** The deadline holds whether or not the worker has come to it yet. */
export function answerAction(
  holder: ActionHolder,
  actionId: string,
  { outcome, note }: ShopActionResult,
  now: string,
): Decision<OrdersEvent> {
  const known = holder.actions.get(actionId);
  if (!known) return noSuchAction(actionId);
  if (known.status === outcome) return [];
  if (known.status === 'done' || known.status === 'refused')
    return refuse('shop_action_answered', `Shop action ${actionId} is already ${known.status}.`);
  const lateAnswer = ended(known, { outcome, note, late: true });
  if (known.status === 'overdue') return [lateAnswer];
  return missesDeadline(known, now)
    ? [ended(known, { outcome: 'overdue' }), lateAnswer]
    : [ended(known, { outcome, note })];
}

export function answerOnOrder(
  order: OrderState,
  actionId: string,
  result: ShopActionResult,
  now: string,
): Decision<OrdersEvent> {
  const events = answerAction(order, actionId, result, now);
  const known = order.actions.get(actionId);
  if (isRefusal(events) || events.length === 0 || result.outcome !== 'done' || !known) return events;
  // After the deadline a person has the case, and no refund follows by itself.
  const cancels = known.action.kind === 'cancel' && known.status === 'pending' && !missesDeadline(known, now);
  return [...events, ...(cancels ? [cancelled(order, known)] : []), ...sentBeforeChange(order, known)];
}
