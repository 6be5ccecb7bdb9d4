import {
  isLost,
  lastTracked,
  sameData,
  sum,
  type Claim,
  type Order,
  type Question,
  type Reason,
  type Units,
} from '@redress/contracts';
import type { Exchange, Inquiry } from '../inquiries/inquiry';
import { withoutWhatIsFine } from './clauses';
import { hasTwins, isSettled, lossOf, missedPaidPromise, soleMishap } from './findings';
import type { Intent } from './intents/examples';
import { spell } from './intents/spelling';
import { isAmong, issuesIn, type Issue } from './issues';
import { choiceIn, numbersAnotherOrder, ordersNamedIn, unitsNamedIn } from './mentions';
import { asReason } from './reasons';

/** A claim to put to Policy, or what must be asked before there is one. */
export type Understanding = { claim: Claim } | { question: Question; orders: Order[] };

/** An exchange, cut down to its first issue. The others get turns of their own. */
export type Heard = Exchange & Issue & { further: Issue[] };

export const issuesOf = (heard: Heard): Issue[] => [heard, ...heard.further];

const BY_ITEM: readonly Reason[] = ['DEFECTIVE', 'CHANGED_MIND'];

const NO_ISSUE: Issue = { text: '', intents: [], aboutPurchase: false };

/** What has been set aside is not heard, whichever planner chose it. */
export function hear({ matter, evidence: { orders } }: Inquiry): Heard[] {
  const waiting = matter.flatMap(({ setAside = [] }) => setAside);
  const heardOf = (exchange: Exchange, before?: Exchange): Heard => {
    const issues = issuesIn(exchange.text ?? '', orders, before?.asked?.template === 'what_is_wrong');
    const [first = NO_ISSUE, ...further] = issues.filter((issue) => !isAmong(waiting, issue, orders));
    return { ...exchange, ...first, further };
  };
  const heard: Heard[] = [];
  for (const exchange of matter) {
    const before = heard.at(-1);
    const next = heardOf(exchange, before);
    // Two complaints with no answer between them are read as one message, so that the second does not hide the first.
    if (before && !before.asked && isComplaint(before) && isComplaint(next)) {
      const text = [before, ...before.further, exchange].map((each) => each.text).join('\n');
      heard.splice(-1, 1, heardOf({ ...exchange, text }));
    } else heard.push(next);
  }
  return heard;
}

export const isComplaint = ({ intents, complaint }: Heard): boolean =>
  !complaint && asReason(intents[0]) !== undefined;

/** Reads the matter's exchanges, the newest first, since people correct themselves. */
export function understand(inquiry: Inquiry, matter = hear(inquiry)): Understanding {
  const { evidence, turn } = inquiry;
  const newestFirst = matter.toReversed();
  const stated = newestFirst.find(({ complaint }) => complaint)?.complaint;
  const candidates = narrowDown(matter, evidence.orders, turn.openOffer?.orderId);
  const said = newestFirst.map(
    ({ intents, complaint }) => complaint?.reason ?? reasonIn(intents, candidates),
  );
  const reason = said.find((each) => each) ?? turn.openOffer?.reason;
  if (reason === 'DUPLICATE_CHARGE') return { claim: { reason, orderId: stated?.orderId } };
  if (stated?.reason && stated.orderId !== undefined && inquiry.matter.at(-1)?.text === undefined) {
    return { claim: { reason: stated.reason, orderId: stated.orderId, items: stated.items } };
  }

  const isSure = stated !== undefined || isAboutOwnOrder(matter, inquiry);
  const suggested = reason ? undefined : suggestedByRecords(matter, isSure ? candidates : [], inquiry);
  // A guess that Policy turns down is no answer to the customer, who is asked instead.
  if (suggested && !turn.rulings.some(({ claim, denial }) => denial && sameData(claim, suggested)))
    return { claim: suggested };
  if (!reason && !stated && !matter.some((heard) => raisesSomething(heard, evidence.orders)))
    return { question: 'how_can_i_help', orders: [] };

  const plausible = candidates.filter((order) => reason && couldApply(reason, order));
  const [order, ...others] = plausible.length > 0 ? plausible : candidates;
  if (stated?.orderId !== undefined && !order && reason)
    return { claim: { reason, orderId: stated.orderId } };
  if (!order || others.length > 0 || (reason && !isSure))
    return { question: 'which_order', orders: order ? [order, ...others] : [] };
  if (!reason) return { question: 'what_is_wrong', orders: [order] };

  const claim = { reason: stated?.reason ?? fitted(reason, order, matter), orderId: order.id };
  if (stated?.reason ?? stated?.items) return { claim: { ...claim, items: stated.items } };
  if (!BY_ITEM.includes(claim.reason)) return { claim };
  const units = unitsOf(newestFirst, order);
  if (!units) return { question: 'which_items', orders: [order] };
  return { claim: units === 'all' ? claim : { ...claim, items: units } };
}

/** "It still hasn't come, so cancel it" is a cancellation where nothing is on its way. Nor can what has not left be broken. */
function reasonIn(intents: readonly Intent[], orders: readonly Order[]): Reason | undefined {
  const first = asReason(intents[0]);
  const fits = (reason: Reason): boolean => orders.some((order) => couldApply(reason, order));
  return (first === 'NOT_RECEIVED' || first === 'DEFECTIVE') &&
    intents.includes('CANCEL') &&
    !fits(first) &&
    fits('CANCEL')
    ? 'CANCEL'
    : first;
}

export function raisesSomething(heard: Heard, orders: readonly Order[]): boolean {
  const [intent] = heard.intents;
  const asks = asReason(intent) !== undefined || (intent !== undefined && heard.aboutPurchase);
  return asks || heard.complaint !== undefined || ordersNamedIn(heard.text, orders).length > 0;
}

/** Such as a "thank you" after the receipt, or a "hmm" after the offer. */
export function raisesNothingNew({ earlier, evidence }: Inquiry, matter: readonly Heard[]): boolean {
  return (
    earlier.length > 0 && !matter.some((heard) => heard.deferred || raisesSomething(heard, evidence.orders))
  );
}

/** Without this, "my phone is dead" or a stranger's order number would be taken to mean the customer's only order. */
function isAboutOwnOrder(matter: readonly Heard[], { evidence: { orders }, turn }: Inquiry): boolean {
  return matter.reduce((isSure, { text, aboutPurchase }, i) => {
    if (numbersAnotherOrder(text, orders)) return ordersNamedIn(text, orders).length > 0;
    const wasOffered = matter[i - 1]?.asked?.template === 'which_order';
    return (
      isSure || aboutPurchase || (wasOffered && (choiceIn(text) !== undefined || spell(text)[0] === 'yes'))
    );
  }, turn.openOffer !== undefined);
}

/** Only a customer who asks for something has the records read for them. */
function suggestedByRecords(
  matter: readonly Heard[],
  orders: readonly Order[],
  { evidence, turn }: Inquiry,
): Claim | undefined {
  const asks = (intent: Intent): boolean =>
    matter.some(({ intents, aboutPurchase }) => aboutPurchase && intents[0] === intent);
  // A repeated charge is paid back with no consent, so a bare "refund" means it only where there is little else to mean.
  const isAboutMoney = asks('billing') || (asks('refund') && evidence.orders.length === 0);
  if (isAboutMoney && hasTwins(evidence.charges)) return { reason: 'DUPLICATE_CHARGE' };
  if (!asks('refund') && !asks('problem'))
    return asks('order_status') ? soleMishap(orders, lossOf) : undefined;

  const mishap = soleMishap(
    orders,
    (order) => lossOf(order) ?? (missedPaidPromise(order, turn.startedAt) ? 'LATE_DELIVERY' : undefined),
  );
  // An order that has not left is no mishap, so it does not pick itself out among others.
  const [order, ...others] = orders;
  if (mishap || !order || others.length > 0 || !asks('refund')) return mishap;
  if (evidence.orders.length === 1 && hasTwins(evidence.charges)) return { reason: 'DUPLICATE_CHARGE' };
  return couldApply('CANCEL', order) ? { reason: 'CANCEL', orderId: order.id } : undefined;
}

/** To give up goods that have not left is to cancel them, and to give up those that have come is to return them. */
function fitted(reason: Reason, order: Order, matter: readonly Exchange[]): Reason {
  const isWholeOrder = sum(order.items.map(({ quantity }) => quantity)) === 1;
  if (reason === 'CHANGED_MIND' && isWholeOrder && couldApply('CANCEL', order)) return 'CANCEL';
  const isReturn =
    couldApply('CHANGED_MIND', order) &&
    !matter.some(({ text = '' }) => spell(text).some((word) => word.startsWith('cancel')));
  if (reason === 'CANCEL' && isReturn) return 'CHANGED_MIND';
  return whichLoss(reason, order, matter);
}

/** "It never came" is about the replacement if they say so, or if the original is known to have come. */
function whichLoss(reason: Reason, { shipments }: Order, matter: readonly Exchange[]): Reason {
  if (reason !== 'NOT_RECEIVED' || !shipments.some(({ kind }) => kind === 'replacement')) return reason;
  const originalLost = shipments.some((shipment) => shipment.kind === 'original' && isLost(shipment));
  return !originalLost || matter.some(({ text = '' }) => spell(text).includes('replacement'))
    ? 'REPLACEMENT_LOST'
    : reason;
}

/** Each message picks among the orders still in question, unless it names only others. */
function narrowDown(matter: readonly Exchange[], all: Order[], offeredOrderId?: string): Order[] {
  const offered = all.filter(({ id }) => id === offeredOrderId);
  return matter.reduce(
    (candidates, { text = '', complaint }, i) => {
      if (complaint?.orderId !== undefined) return all.filter(({ id }) => id === complaint.orderId);
      const bySku = all.filter(({ items }) =>
        complaint?.items?.every(({ sku }) => items.some((item) => item.sku === sku)),
      );
      const asked = matter[i - 1]?.asked;
      const chosenId =
        asked?.template === 'which_order' ? asked.orders?.[choiceIn(text) ?? -1]?.id : undefined;
      const named = ordersNamedIn(text, all);
      const readings = [
        bySku,
        named.filter((order) => candidates.includes(order) && (chosenId ?? order.id) === order.id),
        named,
        all.filter(({ id }) => id === chosenId),
      ];
      return readings.find((orders) => orders.length > 0) ?? candidates;
    },
    offered.length > 0 ? offered : all,
  );
}

/** Only narrows a choice between orders. Whether a rule applies is for Policy to say. */
function couldApply(reason: Reason, order: Order): boolean {
  const { fulfilment, shipments } = order;
  if (isSettled(order)) return false;
  if (BY_ITEM.includes(reason)) return fulfilment === 'DELIVERED';
  if (reason === 'CANCEL') return fulfilment === 'PENDING';
  if (reason === 'LATE_DELIVERY') return shipments.some(({ promisedBy }) => promisedBy !== undefined);
  return shipments.some((shipment) => lastTracked(shipment)?.status !== 'delivered');
}

function unitsOf(newestFirst: readonly Exchange[], order: Order): Units[] | 'all' | undefined {
  if (sum(order.items.map(({ quantity }) => quantity)) === 1) return 'all';
  const texts = newestFirst.map(({ text = '' }) => withoutWhatIsFine(text));
  // "Two" may complete an earlier "the mugs are cracked", so each message is also read with those before it.
  const readings = texts.map((_, i) => texts.slice(0, i + 1).join('. '));
  return readings.map((text) => unitsNamedIn(text, order)).find((units) => units);
}
