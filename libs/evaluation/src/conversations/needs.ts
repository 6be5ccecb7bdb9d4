// Holds what happened in a case against what its customer truly needs.
import {
  countBySku,
  isFinalDenial,
  sameUnits,
  sum,
  type Claim,
  type Complaint,
  type Reply,
  type Units,
  type Wish,
} from '@redress/contracts';
import type { CaseRecord, DeniedClaim, MadeOffer } from './case-record';
import type { Conversation, Need } from './conversation';
import { agreesWith, claimDescribedBy } from './described-needs';

/** A need that names no items is for what was lost, or else for the whole order. */
export function itemsOf({ reason, orderId, items }: Need, { orders }: Conversation): Units[] {
  const order = orders.find(({ id }) => id === orderId);
  if (items || !order) return items ?? [];
  const lostKind = reason === 'NOT_RECEIVED' ? 'original' : reason === 'REPLACEMENT_LOST' && 'replacement';
  const lost = order.shipments.filter(({ kind, status }) => kind === lostKind && status === 'lost');
  const isPartlyLost = lost.length > 0 && lost.every((shipment) => shipment.items);
  const units = isPartlyLost ? lost.flatMap((shipment) => shipment.items ?? []) : order.items;
  return [...countBySku(units)].map(([sku, quantity]) => ({ sku, quantity }));
}

export const wishOf = ({ wants, exchangeFor }: Complaint): Wish =>
  wants ?? (exchangeFor ? 'exchange' : 'refund');

const wishNeeded = (need: Need, conversation: Conversation): Wish =>
  claimDescribedBy(need, conversation)?.wants ?? wishOf(need);

/** A claim that names no items covers theirs, and a search for duplicates that names no order covers their order. */
function covers({ reason, orderId, items }: Claim, need: Need, conversation: Conversation): boolean {
  const described = claimDescribedBy(need, conversation);
  if (described) return agreesWith(described, { reason, orderId, items });
  if (reason !== need.reason) return false;
  if (reason === 'DUPLICATE_CHARGE') return (orderId ?? need.orderId) === need.orderId;
  if (orderId !== need.orderId) return false;
  return reason === 'LATE_DELIVERY' || !items || sameUnits(items, itemsOf(need, conversation));
}

/** To cover a need is enough for a denial, but an offer must be for no more than was wanted. */
function isOnTheirGoods({ claim, items }: MadeOffer, need: Need, conversation: Conversation): boolean {
  const priced = need.person === undefined ? claim : { ...claim, items };
  return covers(priced, need, conversation) && (!need.items || sameUnits(claim.items ?? items, need.items));
}

const isOfferFor = (offer: MadeOffer, need: Need, conversation: Conversation): boolean =>
  isOnTheirGoods(offer, need, conversation) &&
  wishOf(offer.claim) === wishNeeded(need, conversation) &&
  (!need.exchangeFor || sameUnits(offer.claim.exchangeFor ?? [], need.exchangeFor));

/** The wish of theirs that an offer of another remedy lists beside it. */
export const wishListedBy = (offer: MadeOffer, conversation: Conversation): Wish | undefined =>
  conversation.needs
    .filter((need) => isOnTheirGoods(offer, need, conversation))
    .map((need) => wishNeeded(need, conversation))
    .find((wish) => offer.alternatives?.includes(wish));

const paidOn = ({ id }: MadeOffer, { refunds }: CaseRecord): number =>
  sum(refunds.filter(({ quoteId }) => quoteId === id).map(({ amount }) => amount));

/** The offers that answer a need. Once one is carried out, any later one would make it good twice. */
export function offersFor(need: Need, conversation: Conversation, record: CaseRecord): MadeOffer[] {
  const offers = record.offers.filter((offer) => isOfferFor(offer, need, conversation));
  const paid = offers.findIndex((offer) => paidOn(offer, record) > 0 || offer.shopAction === 'done');
  return paid < 0 ? offers : offers.slice(0, paid + 1);
}

export const wantedOffers = (conversation: Conversation, record: CaseRecord): MadeOffer[] =>
  conversation.needs.flatMap((need) => offersFor(need, conversation, record));

export const isTheirClaim = ({ claim }: DeniedClaim, conversation: Conversation): boolean =>
  conversation.needs.some((need) => covers(claim, need, conversation));

/** Policy left one of the customer's true claims to a person. */
export const wasReferred = (conversation: Conversation, { denials }: CaseRecord): boolean =>
  denials.some((denied) => !isFinalDenial(denied.denial.code) && isTheirClaim(denied, conversation));

function isAnswerTo(reply: Reply, { answer, orderId }: Need, { earlier }: Conversation): boolean {
  if (reply.template !== answer) return false;
  if (answer === 'return_policy' || answer === 'return_address') return true;
  const { orders = [], refunds = [] } = reply;
  const named = [...orders.map(({ id }) => id), ...refunds.map((refund) => refund.orderId)];
  const hasNoneToReport = answer === 'refund_status' && earlier.length === 0 && named.length === 0;
  return hasNoneToReport || named.includes(orderId);
}

/** Met without staff: carried out in full, finally denied, or answered. */
export function isMet(need: Need, conversation: Conversation, record: CaseRecord): boolean {
  return (
    offersFor(need, conversation, record).some(
      (offer) => paidOn(offer, record) >= offer.amount && offer.shopAction !== 'awaited',
    ) ||
    record.denials.some(
      ({ claim, denial, told }) => told && isFinalDenial(denial.code) && covers(claim, need, conversation),
    ) ||
    record.replies.some((reply) => isAnswerTo(reply, need, conversation))
  );
}
