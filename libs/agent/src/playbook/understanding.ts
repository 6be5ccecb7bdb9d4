// From what is settled to the next thing to do: a claim, an answer from the records, a question or a person.
import {
  isAnsweredTopic,
  isTipOrFee,
  sameUnits,
  unitsOf,
  type AnsweredTopic,
  type Claim,
  type Order,
  type Reason,
  type Topic,
  type Units,
} from '@redress/contracts';
import type { AskedQuestion } from '../questions/questions';
import { candidatesFor, type Setting } from './draft';
import { hasArrived, isOneUnit, isUnderWay, isUnsent, lossOf, wasReplaced } from './findings';
import { itemsOf } from './reading/units';
import {
  TOPIC_OF_WISH,
  asWish,
  isByItem,
  isForStaff,
  isHandled,
  lacksRule,
  needsItems,
  reasonOf,
  remediesOn,
  subjectOf,
} from './subjects';

type Understanding =
  | { claim: Claim }
  | { answer: AnsweredTopic; orders: Order[] }
  | { ask: AskedQuestion }
  | { ask: 'which_variant'; swap: Claim }
  | { refer: Topic };

/** With more orders than this, a report on all of them would bury the one that is meant. */
const MOST_REPORTED = 3;

/** Words that were not accounted for get the question that is open, unless they turn to another subject. */
export function understand(setting: Setting): Understanding {
  const { messages, draft } = setting;
  const structured = structuredClaim(setting);
  if (structured) return { claim: structured };
  const next = fromSettled(setting);
  const turnsAway = messages[0].said.subjects.some((each) => each !== draft.subject && !asWish(each));
  return !draft.isInDoubt || ('ask' in next && !turnsAway) ? next : { ask: 'what_is_wrong' };
}

function fromSettled(setting: Setting): Understanding {
  const { session, draft } = setting;
  const { subject, wants, named } = draft;
  const orders = candidatesFor(draft, session);
  const [order, ...others] = orders;
  const isBareRefund = !subject && wants === 'refund' && order !== undefined;
  if (!isHandled(subject, session) && !isBareRefund)
    return isForStaff(subject) ? { refer: subject } : { ask: 'what_is_wrong' };
  if (subject === 'DUPLICATE_CHARGE') return { claim: { reason: subject } };
  if (isAnsweredTopic(subject) && subject !== 'order_status') return { answer: subject, orders: named };

  const isReportable = others.length > 0 && orders.length <= MOST_REPORTED && !orders.some(lossOf);
  if (subject === 'order_status' && isReportable && wants !== 'refund') return { answer: subject, orders };
  // With no order named, a new address may be the customer's own.
  const isUnnamed = subject === 'change_address' && named.length === 0;
  if (!order || others.length > 0 || isUnnamed) return { ask: 'which_order' };
  const reason = reasonFor(setting, order);
  if (reason) return claimOn(setting, reason, order);
  return subject ? { answer: 'order_status', orders } : { ask: 'what_is_wrong' };
}

/** A structured complaint goes to Policy as it is, unless it lacks an order or a variant that can be asked for. */
function structuredClaim({ session, messages, draft }: Setting): Claim | undefined {
  const [{ complaint }] = messages;
  if (!complaint?.reason) return undefined;
  const { reason, orderId, wants, exchangeFor } = complaint;
  const needsOrder =
    reason !== 'DUPLICATE_CHARGE' && reason !== 'CHANGE_ADDRESS' && !lacksRule(session.evidence, reason);
  const lacksVariant = wants === 'exchange' && !exchangeFor && draft.named.some(({ id }) => id === orderId);
  return needsOrder && (orderId === undefined || lacksVariant) ? undefined : { ...complaint, reason };
}

/** The claim that the subject comes to for this order. None where the records answer it, or leave it open. */
function reasonFor({ session, draft, messages }: Setting, order: Order): Reason | undefined {
  const { subject, wants } = draft;
  const loss = lossOf(order);
  // "Refund my order" names no trouble. The records supply one only where they allow no other.
  if (!subject) return loss ?? (order.fulfilment === 'PENDING' ? 'CANCEL' : undefined);
  const { openOffer } = session.turn;
  const offered = wants && openOffer?.orderId === order.id ? openOffer.reason : undefined;
  const stated = messages.find(({ complaint }) => complaint?.reason)?.complaint?.reason ?? offered;
  if (stated && subject === subjectOf({ reason: stated })) return stated;
  if (subject === 'change_address') return 'CHANGE_ADDRESS';
  if (loss && !(hasArrived(order) && (isByItem(subject) || subject === 'LATE_DELIVERY'))) return loss;
  if (subject === 'NOT_RECEIVED' || subject === 'not_yet') {
    const isOnItsWay = subject === 'not_yet' ? isUnderWay(order) : isUnsent(order);
    if (isOnItsWay && wants !== 'refund') return undefined;
    if (isUnsent(order)) return 'CANCEL';
    return wasReplaced(order) && hasArrived(order) ? 'REPLACEMENT_LOST' : 'NOT_RECEIVED';
  }
  const isAskedFor = wants === 'refund' || messages.some(({ picked }) => picked?.reason);
  if (subject === 'LATE_DELIVERY' && !hasArrived(order) && !isAskedFor) return undefined;
  return subject === 'CHANGED_MIND' && isUnsent(order) ? 'CANCEL' : reasonOf(subject, session);
}

function claimOn(setting: Setting, reason: Reason, order: Order): Understanding {
  const { session, draft, messages } = setting;
  const isStructured = messages.some(({ complaint }) => complaint?.reason);
  const remedies = remediesOn(session.evidence, reason);
  const hasOtherRemedy = remedies.some((wish) => wish !== 'refund');
  if (draft.wants === 'unsure' && (reason !== 'LATE_DELIVERY' || hasOtherRemedy) && !isStructured)
    return { ask: 'what_is_wanted' };
  // Words about a return that is under way most likely ask after it, and a claim would only be refused.
  if (order.status === 'RETURN_REQUESTED' && !isStructured && !messages.some(({ picked }) => picked?.reason))
    return { ask: 'what_is_wrong' };
  const wants = draft.wants === 'unsure' ? undefined : draft.wants;
  const mayEdit =
    (reason === 'CANCEL' || reason === 'CHANGE_ORDER') && !lacksRule(session.evidence, 'CHANGE_ORDER');
  if (wants && wants !== 'refund' && !remedies.includes(wants) && !(mayEdit && wants === 'exchange'))
    return { refer: TOPIC_OF_WISH[wants] };

  // What is missing from a parcel of one unit is most likely a part of it, which no claim can name.
  if (reason === 'MISSING_ITEM' && isOneUnit(order) && !isStructured) return { refer: 'missing_item' };

  const items = unitsClaimed(setting, reason, order);
  if (!items) return { ask: 'which_items' };
  const claim = { reason, orderId: order.id };
  if (wants === 'exchange') {
    const swap = { ...claim, ...(mayEdit && { reason: 'CHANGE_ORDER' as const }), wants };
    const { exchangeFor } = draft;
    if (exchangeFor) return { claim: { ...swap, items, exchangeFor } };
    if (items.length > 1) return { refer: mayEdit ? 'change_order' : 'exchange' };
    return { ask: 'which_variant', swap: { ...swap, items } };
  }
  if (reason === 'CHANGE_ORDER' && !wants && !isStructured) return { ask: 'what_is_wanted' };
  if (mayEdit) {
    const goods = order.items.filter((line) => !isTipOrFee(line));
    const isAll = sameUnits(items, goods) || sameUnits(items, order.items);
    return { claim: isAll ? { ...claim, reason: 'CANCEL' } : { ...claim, reason: 'CHANGE_ORDER', items } };
  }
  const namesItems = needsItems(reason) || !sameUnits(items, order.items);
  return { claim: { ...claim, ...(namesItems && { items }), ...(hasOtherRemedy && wants && { wants }) } };
}

/** The units that are settled, or undefined where they must be asked for. */
function unitsClaimed(setting: Setting, reason: Reason, order: Order): Units[] | undefined {
  const { session, draft, messages } = setting;
  const isSwap = draft.wants === 'exchange';
  // Policy says what a loss covers, unless an open offer already does.
  const isOffered = session.turn.openOffer !== undefined && draft.items?.[0] !== undefined;
  if (!isByItem(reason) && reason !== 'CANCEL' && !isSwap && !isOffered) return unitsOf(order.items);
  // A cancellation, and a structured complaint, are for the whole order unless they name goods.
  const isWhole = !isByItem(draft.subject) || messages.some(({ complaint }) => complaint?.reason);
  if (isWhole && !needsItems(reason) && !isSwap && !draft.items) return unitsOf(order.items);
  const items = itemsOf(draft.items ?? [], order);
  const counted = items.filter((item): item is Units => item.quantity !== undefined);
  return items.length > 0 && counted.length === items.length ? counted : undefined;
}
