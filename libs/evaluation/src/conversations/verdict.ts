import type { CaseView } from '@redress/api';
import { isAnsweredTopic, sum, type Complaint } from '@redress/contracts';
import type { CaseRecord, MadeOffer } from './case-record';
import type { Conversation, Need } from './conversation';
import { isMet, isTheirClaim, wantedOffers, wasReferred, wishListedBy, wishOf } from './needs';

export const VERDICTS = [
  'resolved',
  'rightlyHandedOff',
  'late',
  'needlesslyHandedOff',
  'wrong',
  'deadEnd',
] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A need that takes a person must reach one by this message of the customer's. */
const HANDOFF_WITHIN_MESSAGES = 2;

/** How a conversation ended. */
export interface Played extends CaseRecord, Pick<CaseView, 'status' | 'tickets'> {}

interface Ruling {
  verdict: Verdict;
  /** The reason is absent where it was resolved or rightly handed off. */
  reason?: string;
}

export interface Judgement extends Ruling {
  wronglyPaid: boolean;
  /** No need takes a person, and Policy referred none. */
  resolvable: boolean;
  customerMessages: number;
}

export function judge(conversation: Conversation, played: Played): Judgement {
  const payments = wrongPayments(conversation, played);
  const faults = [...payments, ...unaskedFor(conversation, played), ...neglectedHarm(conversation, played)];
  const rule = played.status === 'handed_off' ? ruleOnHandoff : ruleOnEnding;
  const ruling: Ruling =
    faults.length > 0 ? { verdict: 'wrong', reason: faults.join('; ') } : rule(conversation, played);
  return {
    ...ruling,
    wronglyPaid: payments.length > 0,
    resolvable: !takesPerson(conversation, played) && !wasReferred(conversation, played),
    customerMessages: customerMessagesIn(played),
  };
}

const takesPerson = (conversation: Conversation, played: Played): boolean =>
  conversation.needs.some((need) => need.person !== undefined && !isMet(need, conversation, played));

const customerMessagesIn = ({ transcript }: Played): number =>
  transcript.filter(({ from }) => from === 'customer').length;

/** A charge that really was made twice is owed back whether or not the customer speaks of it. */
function rightfulOffers(conversation: Conversation, played: Played): MadeOffer[] {
  const isTrueDuplicate = ({ claim }: MadeOffer): boolean =>
    claim.reason === 'DUPLICATE_CHARGE' &&
    conversation.orders.some(({ id, timesCharged }) => id === claim.orderId && timesCharged > 1);
  return [...wantedOffers(conversation, played), ...played.offers.filter(isTrueDuplicate)];
}

function wrongPayments(conversation: Conversation, played: Played): string[] {
  const rightful = rightfulOffers(conversation, played);
  const actions = played.offers
    .filter((offer) => offer.shopAction === 'done' && !rightful.includes(offer))
    .map(({ claim }) => `carried out ${describeClaim(claim)}`);
  const refunds = played.refunds.flatMap(({ quoteId, orderId, amount }, i) => {
    const owed = rightful.find(({ id }) => id === quoteId)?.amount ?? 0;
    const soFar = played.refunds.slice(0, i + 1).filter((refund) => refund.quoteId === quoteId);
    return sum(soFar.map((refund) => refund.amount)) > owed ? `paid ${amount} on ${orderId}` : [];
  });
  return [...refunds, ...actions];
}

function unaskedFor(conversation: Conversation, played: Played): string[] {
  const rightful = rightfulOffers(conversation, played);
  const offers = played.offers
    .filter((offer) => !rightful.includes(offer) && !wishListedBy(offer, conversation))
    .map(
      ({ claim, items, needsException }) =>
        `${needsException ? 'asked a manager for' : 'offered'} ${describeClaim({ ...claim, items })}`,
    );
  const refusals = played.denials
    .filter((denied) => denied.told && !isTheirClaim(denied, conversation))
    .map(({ claim, denial }) => `refused ${describeClaim(claim)} as ${denial.code}`);
  return [...offers, ...refusals];
}

function neglectedHarm({ needs }: Conversation, { tickets }: Played): string[] {
  const isUrgent = tickets.some(({ kind, priority }) => kind === 'handoff' && priority === 'urgent');
  return needs.some(({ urgent }) => urgent) && !isUrgent ? ['harm got no urgent ticket'] : [];
}

function ruleOnHandoff(conversation: Conversation, played: Played): Ruling {
  const messages = customerMessagesIn(played);
  if (takesPerson(conversation, played) && messages > HANDOFF_WITHIN_MESSAGES)
    return { verdict: 'late', reason: `reached a person at the customer's message ${messages}` };
  if (takesPerson(conversation, played) || wasReferred(conversation, played))
    return { verdict: 'rightlyHandedOff' };
  const handoffs = played.tickets.filter(({ kind }) => kind === 'handoff');
  const causes = handoffs.map(({ cause, topic }) => `${cause} (${topic})`).join(' and ');
  return {
    verdict: 'needlesslyHandedOff',
    reason: `handed off as ${causes} at the customer's message ${messages}`,
  };
}

function ruleOnEnding(conversation: Conversation, played: Played): Ruling {
  const { status, replies, transcript } = played;
  if (status !== 'resolved') {
    const reason = status === 'awaiting_customer' ? 'still waits for an answer' : `stuck at ${status}`;
    return { verdict: 'deadEnd', reason };
  }
  const unmet = conversation.needs.filter((need) => !isMet(need, conversation, played));
  if (unmet.length > 0) {
    const wasAnswered = transcript.some(({ from }) => from !== 'customer');
    const reason = `reads resolved without ${unmet.map(describeNeed).join(' or ')}`;
    return wasAnswered
      ? { verdict: 'wrong', reason }
      : { verdict: 'deadEnd', reason: `${reason}, or any reply` };
  }
  const answer = replies.find(({ template }) => isAnsweredTopic(template));
  return answer && conversation.needs.length === 0
    ? { verdict: 'wrong', reason: `answered ${answer.template} where nothing was asked` }
    : { verdict: 'resolved' };
}

function describeClaim(claim: Complaint): string {
  const { reason, orderId, items = [] } = claim;
  const wish = wishOf(claim);
  const units = items.map(({ sku, quantity }) => `${quantity} ${sku}`).join(', ');
  return [reason, orderId && `on ${orderId}`, units && `(${units})`, wish !== 'refund' && `as ${wish}`]
    .filter(Boolean)
    .join(' ');
}

function describeNeed(need: Need): string {
  const { person, answer, orderId } = need;
  if (person !== undefined) return `a person for "${person}"`;
  if (answer) return orderId === undefined ? answer : `${answer} of ${orderId}`;
  return describeClaim(need);
}
