// A claim on an order: what its rule covers, what of that is left to give, and who must agree.
import {
  awaitsImport,
  countBySku,
  sum,
  totalOf,
  worthOf,
  type ExceptionGround,
  type Facts,
  type Order,
} from '@redress/contracts';
import { applyRule } from './apply-rule';
import { chargesToRefund, refundableOn } from './charges-to-refund';
import { takesAllThatIsLeft } from './claimed-units';
import { isGoods } from './line-costs';
import {
  isObjection,
  type Assessment,
  type Grant,
  type Objection,
  type Situation,
  type Taken,
  type Terms,
} from './rule';
import { asWished } from './wishes';

export const outsideOn = ({ charges }: Facts): number =>
  totalOf(charges.flatMap(({ outsideRefunds }) => outsideRefunds));

const isEdit = ({ remedy }: Taken): boolean => remedy === 'order_edit';

const isDone = ({ id }: Taken, { shopActions = [] }: Order): boolean =>
  shopActions.some(({ quoteId, done }) => quoteId === id && done);

export function onOrder(assessment: Assessment): Terms | Objection {
  const { claim, facts, rulebook, now } = assessment;
  const { order, charges, variants = [] } = facts;
  if (!order) return { code: 'order_not_found' };
  const earlier = assessment.taken.filter(
    ({ orderId, remedy }) => orderId === order.id && remedy !== 'address_change',
  );
  if (outsideOn(facts) > 0 && outsideOn(facts) >= totalOf(charges)) return { code: 'already_refunded' };
  if (earlier.some(({ unpaid }) => unpaid)) return { code: 'earlier_refund_failed' };
  if (earlier.some((each) => each.unconfirmed ?? (isEdit(each) && !isDone(each, order))))
    return { code: 'edit_under_way' };

  // An edit that is done has taken its units off the order itself.
  const situation = { claim, order, variants, rulebook, now, taken: earlier.filter((each) => !isEdit(each)) };
  const grant = applyRule(situation);
  const refund = isObjection(grant) ? grant : asRefund(grant, situation, assessment, earlier);
  if (isObjection(refund)) return reworded(refund, situation);
  const terms = asWished(refund, situation);
  return isObjection(terms) ? terms : withGoodsThatAreBack(terms, situation, facts);
}

/** A customer is not told of a refund that they never had, or that is not what they asked for. */
function reworded(objection: Objection, { claim, taken }: Situation): Objection {
  if (objection.code === 'already_refunded' && taken.some(({ remedy }) => remedy))
    return { code: 'already_remedied' };
  const wantsGoods =
    claim.wants === 'reshipment' || claim.wants === 'exchange' || claim.reason === 'CHANGE_ORDER';
  return objection.code === 'nothing_paid' && wantsGoods ? { code: 'remedy_not_offered' } : objection;
}

function asRefund(
  { goodwill, ...grant }: Grant,
  situation: Situation,
  { facts, taken: allTaken }: Assessment,
  earlier: Taken[],
): Terms | Objection {
  const { order, taken } = situation;
  const owed = goodwill ?? totalOf(grant.items) + grant.shipping;
  if (owed === 0) return { code: 'nothing_paid' };
  if (facts.charges.some(({ disputed }) => disputed)) return { code: 'payment_disputed' };

  const paidWith = facts.charges.filter(
    (charge) => charge.orderId === order.id && charge.currency === order.currency && !awaitsImport(charge),
  );
  // An edit's refund has left the charges as well as the total.
  if (totalOf(paidWith) - totalOf(earlier.filter(isEdit)) < order.total) return { code: 'payment_missing' };

  // Goods and credit leave the charges as they were, and use them up all the same.
  const givenInKind = totalOf(taken.map(worthOf)) - totalOf(taken);
  const unspent = sum(paidWith.map((charge) => refundableOn(charge, allTaken))) - givenInKind;
  // Nobody knows what an outside refund was for, so it only limits what the charges hold, and a manager sees the rest.
  const parts = chargesToRefund(
    Math.min(owed, order.total - totalOf(taken.map(worthOf)), unspent),
    paidWith,
    allTaken,
  );
  const amount = totalOf(parts);
  if (goodwill !== undefined && amount < owed) return { code: 'more_than_left' };
  if (amount === 0) return { code: 'already_refunded' };
  return {
    ...grant,
    orderId: order.id,
    deducted: amount < owed ? owed - amount : undefined,
    amount,
    currency: order.currency,
    needsConsent: true,
    exceptionFor: [...(grant.exceptionFor ?? []), ...groundsOnOrder(grant, situation, facts, earlier)],
    parts,
  };
}

function groundsOnOrder(
  { items }: Grant,
  situation: Situation,
  facts: Facts,
  earlier: Taken[],
): ExceptionGround[] {
  const { order, rulebook } = situation;
  const lines = order.items.filter(({ sku }) => items.some((item) => item.sku === sku));
  const remedies = new Set(earlier.map(({ id, partOf }) => partOf ?? id));
  const sharesMatter = order.discount > 0 && lines.some(isGoods) && !takesAllThatIsLeft(situation, items);
  const grounds: [ExceptionGround, boolean][] = [
    ['repeat_refund', remedies.size >= rulebook.maxRefundsPerOrder],
    ['refunded_outside', outsideOn(facts) > 0],
    ['unknown_remedy', facts.unknownQuoteIds !== undefined],
    // Redress can neither see nor void a gift card's balance.
    ['gift_card', lines.some(({ kind }) => kind === 'gift_card')],
    ['discount_unclear', order.discountUnallocated === true && sharesMatter],
  ];
  return grounds.filter(([, applies]) => applies).map(([ground]) => ground);
}

/** Goods that came late, or for a remedy that the shop refused, are not asked for twice. */
function withGoodsThatAreBack(terms: Terms, { taken }: Situation, { returned = [] }: Facts): Terms {
  const back = countBySku(returned);
  const madeGood = countBySku(
    taken.filter(({ alreadyReturned }) => alreadyReturned).flatMap(({ items }) => items),
  );
  const areBack = terms.items.every(
    ({ sku, quantity }) => quantity + (madeGood.get(sku) ?? 0) <= (back.get(sku) ?? 0),
  );
  return terms.returnRequired && areBack ? { ...terms, returnRequired: false, alreadyReturned: true } : terms;
}
