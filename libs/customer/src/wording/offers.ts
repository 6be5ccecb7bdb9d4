import {
  SOMETHING_ELSE,
  formatMoney,
  hasStep,
  isShopStep,
  planOf,
  remedyOf,
  type Address,
  type Money,
  type Offer,
  type Plan,
  type Quote,
  type Step,
} from '@redress/contracts';
import type { OfferBasis } from '../events';
import { phrase, type Phrase } from '../templates/phrase';
import { restsOn } from './basis';
import { menuOf } from './choices';
import type { Statement } from './framing';
import { itemsOf, purchaseOf, when } from './phrases';
import { listOf } from './questions';
import { balanceOf, promiseOf, remedyOrCancellationNamed } from './remedies';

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

function refundOn(offered: Offer, refund: Money): Phrase {
  const values = { amount: formatMoney(refund), order: offered.orderId ?? '', items: itemsOf(offered) };
  if (offered.remedy) return phrase('offer_difference', values);
  if (offered.reason === 'GOODWILL') return phrase('offer_goodwill', values);
  if (offered.reason === 'LATE_DELIVERY') return phrase('offer_delivery_fee', values);
  return phrase(offered.shipping > 0 ? 'offer_items_and_shipping' : 'offer_items', values);
}

/** What a step promises the customer, and what it asks of them. */
function wordsFor(
  step: Step,
  plan: Plan,
  offered: Offer,
  address?: Address,
): { promise?: Phrase; condition?: Phrase } {
  if (isShopStep(step)) return { promise: promiseOf(step, offered, address) };
  switch (step.kind) {
    case 'cancel': {
      const values = { amount: formatMoney(offered), order: step.orderId, items: itemsOf(offered) };
      return { promise: phrase('offer_cancellation', values) };
    }
    case 'await_return':
      return {
        condition: offered.remedy
          ? phrase('offer_needs_return_first', { items: itemsOf(offered) })
          : phrase('offer_needs_return'),
      };
    case 'refund':
      // A cancellation's sentence names its refund.
      return hasStep(plan, 'cancel') ? {} : { promise: refundOn(offered, step) };
  }
}

function noReturn({ reason, returnRequired, alreadyReturned }: Offer): Phrase[] {
  if (alreadyReturned) return [phrase('offer_already_returned')];
  return !returnRequired && (reason === 'DEFECTIVE' || reason === 'WRONG_ITEM')
    ? [phrase('offer_needs_no_return')]
    : [];
}

function terms(offered: Offer, basis?: OfferBasis): Phrase[] {
  const { deducted, currency } = offered;
  const plan = planOf(offered);
  const words = plan.map((step) => wordsFor(step, plan, offered, basis?.address));
  return [
    ...words.flatMap(({ promise }) => promise ?? []),
    ...balanceOf(offered),
    ...(deducted === undefined
      ? []
      : [phrase('offer_deduction', { amount: formatMoney({ amount: deducted, currency }) })]),
    ...words.flatMap(({ condition }) => condition ?? []),
    ...noReturn(offered),
  ];
}

const duplicateOf = (quote: Quote): { hours: number; amount: string } => ({
  hours: quote.duplication?.withinHours ?? 0,
  amount: formatMoney(quote),
});

/** Follows news of the refund, so it gives the reason and says nothing of what comes next. */
export const duplicateExplained = (quote: Quote): Phrase => phrase('duplicate_explained', duplicateOf(quote));

export function offer(quote: Quote, basis?: OfferBasis): Statement {
  if (!quote.needsConsent) return { body: [phrase('duplicate_found', duplicateOf(quote))] };
  const found = finding(quote);
  return {
    sorry: found.length > 0 || ['DEFECTIVE', 'MISSING_ITEM', 'WRONG_ITEM'].includes(quote.reason),
    body: [...restsOn(quote, basis), ...found, ...terms(quote, basis)],
    question: phrase('offer_question'),
  };
}

/** Good news opens with no apology. */
export function grantedOffer(quote: Quote, basis?: OfferBasis): Statement {
  const { body, question } = offer(quote, basis);
  return { body: [phrase('exception_granted'), ...body], question };
}

export const offerAgain = (offered: Offer, basis?: OfferBasis): Statement => ({
  body: [phrase('offer_again'), ...restsOn(offered, basis), ...finding(offered), ...terms(offered, basis)],
  question: phrase('offer_again_question'),
});

export function offerWithChoices(offered: Offer, basis?: OfferBasis): Statement {
  const menu = menuOf('consent', [{ decision: 'approve' }, { decision: 'decline' }, SOMETHING_ELSE], []);
  return { body: [...offerAgain(offered, basis).body, phrase('offer_pick')], question: listOf(menu), menu };
}

export function exceptionRequested(offered: Offer): Statement {
  const asked =
    remedyOf(offered) === 'refund'
      ? phrase('exception_requested', { purchase: purchaseOf(offered) })
      : phrase('remedy_exception_requested', { remedy: remedyOrCancellationNamed(offered) });
  return { body: [asked] };
}
