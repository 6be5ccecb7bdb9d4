// A rule says what is covered, as the terms of a refund. These turn that into the remedy that the customer wants.
import { remediesFor, totalOf, type QuotedItem, type Wish } from '@redress/contracts';
import { firstPartOf } from './charges-to-refund';
import { isObjection, type Objection, type Situation, type Terms } from './rule';
import { isLikeForLike, priceSwap, siblingOf, variantOf } from './swaps';

export function asWished(refund: Terms, situation: Situation): Terms | Objection {
  const { claim, rulebook } = situation;
  if (claim.reason === 'CHANGE_ORDER') return asEdit(refund, situation);
  const offered = remediesFor(rulebook, claim.reason);
  const wish = claim.wants ?? (claim.exchangeFor ? 'exchange' : undefined);
  if (wish) return offered.includes(wish) ? as(wish, refund, situation) : { code: 'remedy_not_offered' };

  const possible = offered.filter((each) => isPossible(each, refund, situation));
  // An exchange cannot come first, since nobody has said for what.
  const first = possible.includes('refund') ? 'refund' : possible.find((each) => each !== 'exchange');
  if (!first) return { code: 'remedy_not_offered' };
  const terms = as(first, refund, situation);
  const alternatives = possible.filter((each) => each !== first);
  return isObjection(terms) || alternatives.length === 0 ? terms : { ...terms, alternatives };
}

function isPossible(wish: Wish, refund: Terms, situation: Situation): boolean {
  if (wish !== 'exchange') return !isObjection(as(wish, refund, situation));
  return refund.deducted === undefined && refund.items.every(({ sku }) => siblingOf(sku, situation.variants));
}

function as(wish: Wish, refund: Terms, situation: Situation): Terms | Objection {
  switch (wish) {
    case 'refund':
      return refund;
    case 'store_credit':
      return { ...refund, remedy: 'store_credit', credit: refund.amount, amount: 0, parts: [] };
    case 'reshipment':
      return asReshipment(refund, situation);
    case 'exchange':
      return asExchange(refund, situation);
  }
}

function asReshipment(refund: Terms, { variants }: Situation): Terms | Objection {
  const isSoldOut = refund.items.some(({ sku }) => variantOf(sku, variants)?.available === false);
  return isSoldOut ? { code: 'out_of_stock' } : sending('reshipment', refund.items, refund);
}

function asExchange(refund: Terms, { claim, order, variants }: Situation): Terms | Objection {
  const { exchangeFor = [], reason } = claim;
  if (!isLikeForLike(refund.items, exchangeFor, variants)) return { code: 'variant_unknown' };
  const returnRequired = reason === 'DEFECTIVE' || reason === 'CHANGED_MIND';
  return sending('exchange', priceSwap(refund.items, exchangeFor, order, variants), {
    ...refund,
    returnRequired,
  });
}

function asEdit(refund: Terms, { claim, order, variants }: Situation): Terms | Objection {
  const { exchangeFor = [] } = claim;
  // A discount carries over, and one that may be for this product alone must not buy another.
  const hasOwnDiscount =
    order.discountUnallocated === true ||
    order.items.some(
      ({ sku, discount = 0 }) => discount > 0 && refund.items.some((item) => item.sku === sku),
    );
  if (hasOwnDiscount && exchangeFor.length > 0 && !isLikeForLike(refund.items, exchangeFor, variants))
    return { code: 'edit_unclear' };
  return sending('order_edit', priceSwap(refund.items, exchangeFor, order, variants), refund);
}

/** The customer keeps the delivery that they paid for, so only the difference in the goods is money. */
function sending(remedy: Terms['remedy'], sends: QuotedItem[] | Objection, refund: Terms): Terms | Objection {
  if (isObjection(sends)) return sends;
  // Goods cannot be sent in part, as money can.
  if (refund.deducted !== undefined) return { code: 'more_than_left' };
  const difference = totalOf(refund.items) - totalOf(sends);
  const amount = Math.max(0, difference);
  return {
    ...refund,
    remedy,
    sends,
    shipping: 0,
    amount,
    balanceDue: difference < 0 ? -difference : undefined,
    parts: firstPartOf(amount, refund.parts),
  };
}
