// Other goods in place of some of an order's: what they cost, and the order that an edit leaves.
import type { EditedOrder, Order, Quote } from '@redress/contracts';
import { unitsOf, type Basis } from './basis';
import { addLine, firstDifference, type Figures } from './figures';
import { apportion, exact, fractionOf, pricesOf, total, type Lot } from './prices';

/**
 * The customer picks the variants, so the quote says which. They cost what was paid, scaled down if they list for less.
 * If they list for more, the excess is added with the order's rate of tax.
 */
export function swappedIn(order: Order, { quote, facts }: Basis, paid: bigint): Map<string, Lot> {
  const { sends = [] } = quote;
  const wanted = [...new Set(sends.map(({ sku }) => sku))].map((sku) => {
    const quantity = exact(unitsOf(sku, sends));
    const price = facts.variants?.find((variant) => variant.sku === sku)?.price ?? 0;
    return { sku, quantity, listPrice: quantity * exact(price) };
  });
  const listPrices = wanted.map(({ listPrice }) => listPrice);
  const listedBefore = total(
    [...pricesOf(order).lots].map(([sku, lot]) =>
      fractionOf(lot.listPrice, exact(unitsOf(sku, quote.items)), lot.quantity),
    ),
  );
  const excess = total(listPrices) - listedBefore;
  const tax = order.taxIncluded === true ? 0n : exact(order.tax);
  const cost =
    excess > 0n
      ? paid + excess + fractionOf(excess, tax, exact(order.total) - tax)
      : fractionOf(paid, total(listPrices), listedBefore);
  const costs = apportion(cost, listPrices);
  return new Map(wanted.map(({ sku, ...lot }, index) => [sku, { ...lot, cost: costs[index] ?? 0n }]));
}

function figuresOf(order: Order | (EditedOrder & Pick<Order, 'taxIncluded'>)): Figures {
  const { lots, shipping } = pricesOf(order);
  const figures: Figures = new Map();
  for (const [sku, { quantity, cost }] of lots) addLine(figures, sku, quantity, cost);
  return figures.set('shipping', shipping).set('the total', exact(order.total));
}

/** An edit changes the quoted lines by the quoted amounts, and what stays costs what it did. */
export function wrongEdit(
  order: Order,
  { items, sends = [] }: Quote,
  after: EditedOrder,
): string | undefined {
  const due = figuresOf(order);
  let sum = exact(order.total);
  for (const [sign, lines] of [
    [-1n, items],
    [1n, sends],
  ] as const)
    for (const { sku, quantity, amount } of lines) {
      addLine(due, sku, sign * exact(quantity), sign * exact(amount));
      sum += sign * exact(amount);
    }
  const stated = figuresOf({ ...after, taxIncluded: order.taxIncluded });
  return firstDifference('The edited order', stated, 'the order and the quote', due.set('the total', sum));
}
