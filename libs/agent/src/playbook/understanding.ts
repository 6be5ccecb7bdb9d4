// From what is settled to the next thing to do: a claim, an answer from the records, or a question.
import {
  countBySku,
  isAnsweredTopic,
  type AnsweredTopic,
  type Claim,
  type Order,
  type Reason,
  type Units,
} from '@redress/contracts';
import type { AskedQuestion } from '../questions/questions';
import { candidatesFor, itemsOf, type Draft, type Setting } from './draft';
import { hasArrived, isUnderWay, isUnsent, lossOf } from './findings';
import type { Mention } from './reading/clauses';
import { hasTag } from './reading/issues';
import { asReason, isByItem, isHandled } from './subjects';

export type Understanding =
  { claim: Claim } | { answer: AnsweredTopic; orders: Order[] } | { ask: AskedQuestion; orders: Order[] };

/** With more orders than this, a report on all of them would bury the one that is meant. */
const MOST_REPORTED = 3;

export function understand(setting: Setting): Understanding {
  const { inquiry, matter, draft } = setting;
  const { complaint } = matter.at(-1) ?? {};
  if (complaint?.reason && (complaint.orderId !== undefined || complaint.reason === 'DUPLICATE_CHARGE'))
    return { claim: { ...complaint, reason: complaint.reason } };

  const orders = candidatesFor(draft, inquiry);
  const { subject } = draft;
  if (draft.isInDoubt) return { ask: askAgain(setting), orders };
  if (!isHandled(subject)) return withoutSubject(setting, orders);
  if (subject === 'DUPLICATE_CHARGE') return { claim: { reason: subject } };
  if (isAnsweredTopic(subject) && subject !== 'order_status') return { answer: subject, orders: draft.named };

  const [order, ...others] = orders;
  const isQuestion = subject === 'order_status' || subject === 'not_yet';
  const isReportable =
    orders.length <= MOST_REPORTED &&
    !orders.some(lossOf) &&
    (subject === 'order_status' || orders.some(isUnderWay));
  if (others.length > 0 && isQuestion && isReportable && draft.wants !== 'refund')
    return { answer: 'order_status', orders };
  if (!order || others.length > 0) return { ask: 'which_order', orders };
  const reason = reasonFor(setting, order);
  return reason ? claimOn(setting, reason, order) : { answer: 'order_status', orders };
}

/** Words that were not accounted for repeat the question, unless they turn to another subject. */
function askAgain({ matter, draft }: Setting): AskedQuestion {
  const asked = matter.at(-2)?.asked?.asks;
  const [subject = draft.subject] = matter.at(-1)?.issues[0]?.subjects ?? [];
  if (asked === 'wish') return 'what_is_wanted';
  if (subject !== draft.subject) return 'what_is_wrong';
  if (asked === 'items' || asked === 'quantity') return 'which_items';
  return asked === 'order' && subject ? 'which_order' : 'what_is_wrong';
}

/** "Refund my order" names no trouble. The records supply one only where they allow no other. */
function withoutSubject(setting: Setting, orders: Order[]): Understanding {
  const { matter, draft } = setting;
  const [order, ...others] = orders;
  const isAboutAnOrder =
    draft.wants === 'refund' ||
    matter.some(({ issues }) =>
      issues.some(
        (issue) => hasTag(issue, 'help') && issue.clauses.some(({ mentions }) => mentions.length > 0),
      ),
    );
  if (!draft.subject && isAboutAnOrder && others.length > 0) return { ask: 'which_order', orders };
  const only =
    order &&
    others.length === 0 &&
    !draft.subject &&
    draft.wants === 'refund' &&
    (lossOf(order) ?? (order.fulfilment === 'PENDING' && 'CANCEL'));
  return only ? claimOn(setting, only, order) : { ask: 'what_is_wrong', orders };
}

/** The claim that the subject comes to for this order. None where the records answer it. */
function reasonFor({ draft, matter }: Setting, order: Order): Reason | undefined {
  const { subject, wants } = draft;
  const stated = matter.findLast(({ complaint }) => complaint?.reason)?.complaint?.reason;
  if (stated && asReason(subject) === (stated === 'REPLACEMENT_LOST' ? 'NOT_RECEIVED' : stated))
    return stated;
  const loss = lossOf(order);
  if (
    loss &&
    (!isByItem(subject) || !hasArrived(order)) &&
    !(subject === 'LATE_DELIVERY' && hasArrived(order))
  )
    return loss;
  const wasPicked = matter.some(({ picked }) => picked?.reason);
  const missing =
    order.shipments.some(({ kind }) => kind === 'replacement') && hasArrived(order)
      ? 'REPLACEMENT_LOST'
      : 'NOT_RECEIVED';
  switch (subject) {
    case 'order_status':
      return undefined;
    case 'not_yet':
      if (isUnderWay(order) && wants !== 'refund') return undefined;
      return isUnsent(order) ? 'CANCEL' : missing;
    case 'NOT_RECEIVED':
      if (isUnsent(order)) return wants === 'refund' ? 'CANCEL' : undefined;
      return missing;
    case 'LATE_DELIVERY':
      return hasArrived(order) || wasPicked || wants === 'refund' ? subject : undefined;
    case 'CHANGED_MIND':
      return isUnsent(order) ? 'CANCEL' : subject;
    default:
      return asReason(subject);
  }
}

function claimOn({ draft, matter }: Setting, reason: Reason, order: Order): Understanding {
  const orders = [order];
  if (
    draft.wants === 'unsure' &&
    reason !== 'LATE_DELIVERY' &&
    !matter.some(({ complaint }) => complaint?.reason)
  )
    return { ask: 'what_is_wanted', orders };
  // Words about a return that is under way most likely ask after it, and a claim would only be refused.
  if (
    order.status === 'RETURN_REQUESTED' &&
    !matter.some(({ picked, complaint }) => (picked ?? complaint)?.reason)
  )
    return { ask: 'what_is_wrong', orders };
  const claim = { reason, orderId: order.id };
  if (!isByItem(reason) && reason !== 'CANCEL') return { claim };
  const items = itemsOf(draft, order);
  // A cancellation, and a structured complaint, are for the whole order unless they name goods.
  const isWholeUnlessNamed = !isByItem(draft.subject) || matter.some(({ complaint }) => complaint?.reason);
  const mentions = mentionsIn(draft);
  const hasCount = mentions.some(({ counts }) => counts.length > 0);
  const namesGoods =
    hasCount ||
    draft.ofGoods.some((each) => Array.isArray(each)) ||
    mentions.some((each) => each.items.length > 0);
  // "The mug" of four, or "the item" of three, is not all of them.
  const isOfPart = draft.isOfPart === true || mentions.some(({ isSingular }) => isSingular);
  const isOneUnit = order.items.length === 1 && order.items[0]?.quantity === 1;
  if (isWholeUnlessNamed && (isOneUnit ? !hasCount : !namesGoods && !isOfPart)) return { claim };
  const held = countBySku(order.items);
  const units = items?.map(({ sku, quantity }) => ({
    sku,
    quantity: quantity ?? (draft.subject === 'CANCEL' && !isOfPart ? held.get(sku) : undefined),
  }));
  if (!units?.every(isCounted)) return { ask: 'which_items', orders };
  const isWhole =
    units.length === held.size && units.every(({ sku, quantity }) => quantity === held.get(sku));
  return { claim: isWhole ? claim : { ...claim, items: units } };
}

const mentionsIn = ({ ofGoods }: Draft): Mention[] =>
  ofGoods.flatMap((each) => (Array.isArray(each) ? [] : each.clauses.flatMap(({ mentions }) => mentions)));

const isCounted = (item: { sku: string; quantity?: number }): item is Units => item.quantity !== undefined;
