// What Orders reports about the steps that the shop carries out.
import {
  offerOf,
  type Address,
  type Decision,
  type OrderSentAnyway,
  type ShopActionEnded,
  type ShopActionRequested,
} from '@redress/contracts';
import { hasRefundNews, type Case, type CaseRemedy } from '../cases/case';
import { say } from '../conversations/turns';
import type { CustomerEvent, ShopActionNoted } from '../events';
import { tooLateToWithdraw } from '../offers/consent';
import { moved } from '../offers/stages';
import { phrase } from '../templates/phrase';
import { handOff } from '../tickets/handoff';
import { purchaseOf } from '../wording/phrases';
import {
  remedyOrCancellationNamed,
  confirmedByShop,
  differenceFollows,
  notRefunded,
  passedToShop,
} from '../wording/remedies';

export function awaitShop(
  state: Case,
  { caseId, quoteId, action }: ShopActionRequested,
): Decision<CustomerEvent> {
  if (state.shopActions.has(quoteId)) return [];
  return note(state, { caseId, quoteId, kind: action.kind, status: 'pending', dueBy: action.dueBy });
}

export function endShopAction(state: Case, ended: ShopActionEnded): Decision<CustomerEvent> {
  const { caseId, quoteId, kind, outcome: status, late, personal } = ended;
  const known = state.shopActions.get(quoteId)?.status;
  if (known === 'done' || known === 'refused' || known === status) return [];
  return note(state, { caseId, quoteId, kind, status, late, personal });
}

const note = (state: Case, action: ShopActionNoted): CustomerEvent[] => [
  { type: 'ShopActionNoted', data: action },
  ...reportOnAction(state, action),
];

/** An action for a part of a return may overtake the part's quote, and is then reported when that comes. */
export function reportOnAction(state: Case, action: ShopActionNoted): CustomerEvent[] {
  const remedy = state.remedies.get(action.quoteId);
  if (!remedy) return [];
  const isNews = remedy.stage !== 'with_shop' && remedy.stage !== 'authorized';
  const why = phrase('remedy_too_late_to_withdraw', { remedy: remedyOrCancellationNamed(remedy.quote) });
  const tooLate = action.status === 'refused' ? [] : tooLateToWithdraw(state, remedy, why);
  return [...(isNews ? [moved(state, remedy, 'with_shop'), ...tooLate] : []), ...told(state, remedy, action)];
}

function told(state: Case, { quote, basis, stage }: CaseRemedy, action: ShopActionNoted): CustomerEvent[] {
  const { status, late, personal } = action;
  // The refund of a difference follows only the shop's "done", and its news may come first.
  const isRefunded = stage === 'authorized' && hasRefundNews(state, quote);
  if (status === 'pending') return stage === 'authorized' ? [] : [say(state, ...passedToShop(quote))];
  // Orders' own `OrderCancelled` comes next, and tells the customer.
  if (status === 'done' && !late && action.kind === 'cancel') return [];
  const confirmation = confirmedByShop(quote, basis?.address);
  if (status === 'done' && !late)
    return [say(state, ...confirmation, ...(isRefunded ? [] : differenceFollows(quote)))];
  const about = { offer: offerOf(quote), note: personal?.text };
  const unpaid = notRefunded(quote);
  if (status === 'done') {
    const why = [...confirmation, ...unpaid, phrase('handoff_shop_answered_late')];
    return handOff(state, 'shop_answered_late', { ...about, why });
  }
  const why = [phrase(`handoff_shop_${status}`, { remedy: remedyOrCancellationNamed(quote) }), ...unpaid];
  return handOff(state, `shop_${status}`, { ...about, why });
}

export function reportSentAnyway(
  state: Case,
  { quoteId, orderId }: OrderSentAnyway,
): Decision<CustomerEvent> {
  const remedy = state.remedies.get(quoteId);
  const why = [phrase('handoff_sent_anyway', { purchase: purchaseOf({ orderId }) })];
  return handOff(state, 'sent_anyway', { offer: remedy && offerOf(remedy.quote), why });
}

/** The customer's own new address, if this is the shop's confirmation of one. */
export function confirmedAddress(
  state: Case,
  { quoteId, kind, outcome }: ShopActionEnded,
): Address | undefined {
  const remedy = state.remedies.get(quoteId);
  const isOwn = kind === 'change_address' && remedy?.quote.orderId === undefined;
  const isNews = outcome === 'done' && state.shopActions.get(quoteId)?.status !== 'done';
  return isOwn && isNews ? remedy?.basis?.address : undefined;
}
