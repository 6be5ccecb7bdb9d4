// What Orders and Policy report about a return. Either's news may overtake the other's.
import {
  countBySku,
  offerOf,
  type Decision,
  type QuoteSplit,
  type ReturnPartReceived,
  type ReturnQueried,
  type ReturnReceived,
  type ReturnRequested,
  type Units,
} from '@redress/contracts';
import { asShown, isUnderWay, type Case, type CaseRemedy } from '../cases/case';
import { after } from '../cases/evolve';
import { say } from '../conversations/turns';
import type { CustomerEvent } from '../events';
import { moved } from '../offers/stages';
import { reportOnAction } from '../shop-actions/shop-actions';
import { phrase } from '../templates/phrase';
import { handOff } from '../tickets/handoff';
import * as wording from '../wording/returns';

export function awaitReturn(state: Case, requested: ReturnRequested): Decision<CustomerEvent> {
  const remedy = state.remedies.get(requested.quoteId);
  if (remedy?.stage !== 'consented') return [];
  const told = remedy.turnedDown ? [] : [say(state, ...wording.instructions(remedy.quote, requested))];
  return [moved(state, remedy, 'awaiting_return'), ...told];
}

export function noteReturn(state: Case, { quoteId, items }: ReturnReceived): Decision<CustomerEvent> {
  const remedy = state.remedies.get(quoteId);
  if (!remedy || isUnderWay(remedy)) return [];
  if (remedy.stage !== 'closed') return [moved(state, remedy, 'returned')];
  return cameTooLate(state, remedy, remedy.earlier.length > 0 ? (items ?? remedy.quote.items) : undefined);
}

export function notePart(
  state: Case,
  { caseId, quoteId, items }: ReturnPartReceived,
): Decision<CustomerEvent> {
  const remedy = state.remedies.get(quoteId);
  if (!remedy) return [];
  const noted: CustomerEvent = { type: 'ReturnPartNoted', data: { caseId, quoteId, items } };
  if (remedy.stage === 'closed' && holdsGoods({ ...remedy, arrived: [...remedy.arrived, ...items] }))
    return [noted, ...cameTooLate(state, remedy, items)];
  const waits =
    remedy.quote.remedy === 'exchange' && remedy.stage === 'awaiting_return' && !remedy.turnedDown;
  const arrival = wording.partArrived(asShown(remedy), items);
  return [noted, say(state, arrival, ...(waits ? [phrase('return_exchange_waits')] : []))];
}

/** Goods have arrived that Policy has given no quote of their own. */
export function holdsGoods(remedy: CaseRemedy): boolean {
  const shown = countBySku(asShown(remedy).items);
  const left = countBySku(remedy.quote.items);
  return [...countBySku(remedy.arrived)].some(
    ([sku, quantity]) => quantity > (shown.get(sku) ?? 0) - (left.get(sku) ?? 0),
  );
}

/** With `units`, the words are about those alone, since another part may have been made good. */
export function cameTooLate(state: Case, remedy: CaseRemedy, units?: readonly Units[]): CustomerEvent[] {
  const why = units && [
    phrase('handoff_goods_unexpected', { goods: wording.goodsIn(asShown(remedy), units) }),
  ];
  return handOff(state, 'return_unexpected', { offer: offerOf(remedy.quote), why });
}

export function splitOffer(
  state: Case,
  { caseId, quoteId, part, rest }: QuoteSplit,
  now: string,
): Decision<CustomerEvent> {
  const whole = state.remedies.get(quoteId);
  if (!whole || state.remedies.has(part.id)) return [];
  const isAwaited = !isUnderWay(whole) && !whole.turnedDown;
  const events: CustomerEvent[] = [
    { type: 'OfferSplit', data: { caseId, quoteId, part, rest } },
    say(state, wording.shareOf(part), ...(isAwaited ? [wording.stillAwaited(rest)] : [])),
  ];
  const action = state.shopActions.get(part.id);
  return [...events, ...(action ? reportOnAction(after(state, events, now), action) : [])];
}

export function queryReturn(state: Case, { quoteId, personal }: ReturnQueried): Decision<CustomerEvent> {
  const remedy = state.remedies.get(quoteId);
  return handOff(state, 'return_queried', { offer: remedy && offerOf(remedy.quote), note: personal?.text });
}
