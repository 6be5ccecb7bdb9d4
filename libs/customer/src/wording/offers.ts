import { SOMETHING_ELSE, formatMoney, type Basis, type Offer, type Quote } from '@redress/contracts';
import { phrase, type Phrase } from '../templates/phrase';
import { restsOn } from './basis';
import { menuOf } from './choices';
import type { Statement } from './framing';
import { itemsOf, moneyOf, purchaseOf, when } from './phrases';
import { listOf } from './questions';

/** What the records show, before the offer that follows from it. */
function finding({ reason, late }: Offer): Phrase[] {
  if (reason === 'NOT_RECEIVED') return [phrase('finding_parcel_lost')];
  if (reason === 'REPLACEMENT_LOST') return [phrase('finding_replacement_lost')];
  if (!late) return [];
  const promised = when(late.promisedBy);
  return late.deliveredAt === undefined
    ? [phrase('finding_still_late', { promised })]
    : [phrase('finding_arrived_late', { promised, arrived: when(late.deliveredAt) })];
}

function refundOn(offered: Offer): Phrase {
  const values = { amount: formatMoney(offered), order: offered.orderId ?? '', items: itemsOf(offered) };
  if (offered.reason === 'LATE_DELIVERY') return phrase('offer_delivery_fee', values);
  if (offered.reason === 'CANCEL') return phrase('offer_cancellation', values);
  return phrase(offered.shipping > 0 ? 'offer_items_and_shipping' : 'offer_items', values);
}

function terms(offered: Offer): Phrase[] {
  const { reason, deducted, currency, returnRequired } = offered;
  return [
    refundOn(offered),
    ...(deducted === undefined
      ? []
      : [phrase('offer_deduction', { amount: formatMoney({ amount: deducted, currency }) })]),
    ...(returnRequired ? [phrase('offer_needs_return')] : []),
    ...(!returnRequired && reason === 'DEFECTIVE' ? [phrase('offer_needs_no_return')] : []),
  ];
}

const duplicateOf = (quote: Quote): { hours: number; amount: string } => ({
  hours: quote.duplication?.withinHours ?? 0,
  amount: formatMoney(quote),
});

/** Follows news of the refund, so it gives the reason and says nothing of what comes next. */
export const duplicateExplained = (quote: Quote): Phrase => phrase('duplicate_explained', duplicateOf(quote));

export function offer(quote: Quote, basis?: Basis): Statement {
  if (!quote.needsConsent) return { body: [phrase('duplicate_found', duplicateOf(quote))] };
  const found = finding(quote);
  return {
    sorry: found.length > 0 || quote.reason === 'DEFECTIVE',
    body: [...restsOn(quote, basis), ...found, ...terms(quote)],
    question: phrase('offer_question'),
  };
}

/** Good news opens with no apology. */
export function grantedOffer(quote: Quote, basis?: Basis): Statement {
  const { body, question } = offer(quote, basis);
  return { body: [phrase('exception_granted'), ...body], question };
}

export const offerAgain = (offered: Offer, basis?: Basis): Statement => ({
  body: [phrase('offer_again'), ...restsOn(offered, basis), ...finding(offered), ...terms(offered)],
  question: phrase('offer_again_question'),
});

export function offerWithChoices(offered: Offer, basis?: Basis): Statement {
  const menu = menuOf('consent', [{ decision: 'approve' }, { decision: 'decline' }, SOMETHING_ELSE], []);
  return { body: [...offerAgain(offered, basis).body, phrase('offer_pick')], question: listOf(menu), menu };
}

export const exceptionRequested = (offered: Offer): Statement => ({
  body: [phrase('exception_requested', { purchase: purchaseOf(offered) })],
});

export const returnRequested = (offered: Offer): Phrase =>
  phrase('return_registered', { ...moneyOf(offered), items: itemsOf(offered) });
