// Whether the rulebook and the stock allow the remedy that a quote gives.
import type { Quote, Reason, Units, Variant, Wish } from '@redress/contracts';
import type { Basis } from './basis';

function listedFor({ quote: { reason }, rulebook }: Basis): readonly NonNullable<Quote['remedy'] | Wish>[] {
  if (reason === 'CHANGE_ORDER') return ['order_edit'];
  if (reason === 'CHANGE_ADDRESS') return ['address_change'];
  const listed: Partial<Record<Reason, Wish[]>> = { ...rulebook.remedies };
  return listed[reason] ?? ['refund'];
}

/** As many units of each product go out as come back. */
function isLikeForLike({ items, sends = [] }: Quote, variants: Variant[]): boolean {
  const productOf = ({ sku }: Units): string | undefined =>
    variants.find((variant) => variant.sku === sku)?.productId;
  const count = (product: string, lines: Units[]): number =>
    lines.reduce((total, line) => (productOf(line) === product ? total + line.quantity : total), 0);
  return [...items, ...sends]
    .map(productOf)
    .every((product) => product !== undefined && count(product, items) === count(product, sends));
}

/** What is wrong with the remedy, if anything, as a sentence. */
export function wrongRemedy(basis: Basis): string | undefined {
  const { quote, facts } = basis;
  const { remedy = 'refund', reason, currency, sends = [] } = quote;
  const { variants = [] } = facts;
  if (!listedFor(basis).includes(remedy)) return `The rulebook does not list ${remedy} for ${reason}.`;
  const unavailable = sends.find(({ sku }) => {
    const variant = variants.find((each) => each.sku === sku);
    // A shop that lists no products can still send the same item again.
    if (remedy === 'reshipment') return variant?.available === false;
    return variant?.available !== true || variant.currency !== currency;
  });
  if (unavailable) return `The facts do not show ${unavailable.sku} in stock.`;
  return remedy === 'exchange' && !isLikeForLike(quote, variants)
    ? 'The exchange is not for as many variants of the same products.'
    : undefined;
}
