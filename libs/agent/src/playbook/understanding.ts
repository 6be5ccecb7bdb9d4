import {
  lastTracked,
  sum,
  type Claim,
  type Order,
  type Question,
  type Reason,
  type Units,
} from '@redress/contracts';
import type { Exchange, Inquiry } from '../inquiries/inquiry';
import { choiceIn, ordersNamedIn, unitsNamedIn } from './mentions';
import { mentionsReplacement, reasonIn } from './reasons';

/** A claim to put to Policy, or what must be asked before there is one. */
export type Understanding = { claim: Claim } | { question: Question; orders: Order[] };

const BY_ITEM: readonly Reason[] = ['DEFECTIVE', 'CHANGED_MIND'];

/** Reads the matter's exchanges, the newest first, since people correct themselves. */
export function understand({ matter, evidence, turn }: Inquiry): Understanding {
  const newestFirst = matter.toReversed();
  const stated = newestFirst.find(({ complaint }) => complaint)?.complaint;
  const said = newestFirst.map(({ text = '', complaint }) => complaint?.reason ?? reasonIn(text));
  const reason = said.find((each) => each) ?? turn.openOffer?.reason;
  if (reason === 'DUPLICATE_CHARGE') return { claim: { reason, orderId: stated?.orderId } };
  if (stated?.reason && stated.orderId !== undefined && matter.at(-1)?.text === undefined) {
    return { claim: { reason: stated.reason, orderId: stated.orderId, items: stated.items } };
  }

  const candidates = narrowDown(matter, evidence.orders, turn.openOffer?.orderId);
  const plausible = candidates.filter((order) => reason && couldApply(reason, order));
  const [order, ...others] = plausible.length > 0 ? plausible : candidates;
  if (stated?.orderId !== undefined && !order && reason)
    return { claim: { reason, orderId: stated.orderId } };
  if (!order || others.length > 0)
    return { question: 'which_order', orders: order ? [order, ...others] : [] };
  if (!reason) return { question: 'what_is_wrong', orders: [order] };

  const claim = { reason: stated?.reason ?? whichLoss(reason, order, matter), orderId: order.id };
  if (stated?.reason ?? stated?.items) return { claim: { ...claim, items: stated.items } };
  if (!BY_ITEM.includes(reason)) return { claim };
  const units = unitsOf(newestFirst, order);
  if (!units) return { question: 'which_items', orders: [order] };
  return { claim: units === 'all' ? claim : { ...claim, items: units } };
}

/** "It never came" is about the replacement if they say so, or if the original is known to have come. */
function whichLoss(reason: Reason, { shipments }: Order, matter: readonly Exchange[]): Reason {
  if (reason !== 'NOT_RECEIVED' || !shipments.some(({ kind }) => kind === 'replacement')) return reason;
  const originalLost = shipments.some(
    (shipment) => shipment.kind === 'original' && lastTracked(shipment)?.status === 'lost',
  );
  return !originalLost || matter.some(({ text = '' }) => mentionsReplacement(text))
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
function couldApply(reason: Reason, { status, fulfilment, shipments }: Order): boolean {
  if (status === 'REFUNDED' || status === 'CANCELLED') return false;
  if (BY_ITEM.includes(reason)) return fulfilment === 'DELIVERED';
  if (reason === 'CANCEL') return fulfilment === 'PENDING';
  if (reason === 'LATE_DELIVERY') return shipments.some(({ promisedBy }) => promisedBy !== undefined);
  return shipments.some((shipment) => lastTracked(shipment)?.status !== 'delivered');
}

function unitsOf(newestFirst: readonly Exchange[], order: Order): Units[] | 'all' | undefined {
  if (sum(order.items.map(({ quantity }) => quantity)) === 1) return 'all';
  const texts = newestFirst.map(({ text = '' }) => text);
  // "Two" may complete an earlier "the mugs are cracked", so each message is also read with those before it.
  const readings = texts.map((_, i) => texts.slice(0, i + 1).join('. '));
  return readings.map((text) => unitsNamedIn(text, order)).find((units) => units);
}
