import type { Estimate } from '@redress/api';
import { offerOf } from '@redress/contracts';
import type { RemediesState } from '../remedies/remedies';
import { factsAsKnownTo } from '../remedies/strays';
import { isObjection, type ReceivedClaim } from '../rules/rule';
import { quoteFor, type Grounds } from './quoting';

export function estimate(remedies: RemediesState, claim: ReceivedClaim, grounds: Grounds): Estimate {
  const facts = factsAsKnownTo(remedies, grounds.facts);
  const quote = quoteFor(remedies, { id: 'estimate', claim }, { ...grounds, facts });
  return isObjection(quote)
    ? { denial: { ...quote, reason: claim.reason, orderId: facts.order?.id }, grounds: [] }
    : { offer: offerOf(quote), grounds: quote.exceptionFor };
}
