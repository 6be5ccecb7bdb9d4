// What each SKU and the shipping really cost. A figure that a line states is the line's; only the rest is shared out.
import { countBySku, shareOut, sum, type Order, type OrderItem } from '@redress/contracts';

/** All of an order's lines of one SKU. */
export interface Lot {
  sku: string;
  name: string;
  quantity: number;
  lines: OrderItem[];
  listPrice: number;
  discount: number;
  /** The tax on top of the price, which is none where the prices include it. */
  tax: number;
}

interface Costs {
  lots: Lot[];
  shipping: { discount: number; tax: number };
}

export const listPriceOf = (lines: readonly OrderItem[]): number =>
  sum(lines.map(({ unitPrice, quantity }) => unitPrice * quantity));

export const costOf = ({ listPrice, discount, tax }: Lot): number => listPrice - discount + tax;

export const isGoods = ({ kind = 'goods' }: OrderItem): boolean => kind === 'goods';

/** The lots and the shipping add up to the order's total. */
export function costsOf(order: Order): Costs {
  const lots = [...countBySku(order.items)].map(([sku, quantity]): Lot => {
    const lines = order.items.filter((line) => line.sku === sku);
    return {
      sku,
      quantity,
      lines,
      name: lines[0]?.name ?? sku,
      listPrice: listPriceOf(lines),
      discount: sum(lines.map(({ discount = 0 }) => discount)),
      tax: order.taxIncluded ? 0 : sum(lines.map(({ tax = 0 }) => tax)),
    };
  });
  const shipping = { discount: 0, tax: order.taxIncluded ? 0 : (order.shipping.tax ?? 0) };
  return withRestOfTax(order, withRestOfDiscount(order, { lots, shipping }));
}

const netOf = ({ listPrice, discount }: Lot): number => listPrice - discount;

const netOfGoods = (lot: Lot): number => (lot.lines.some(isGoods) ? netOf(lot) : 0);

function spread(
  lots: Lot[],
  figure: 'discount' | 'tax',
  amount: number,
  weightOf: (lot: Lot) => number,
): Lot[] {
  const shares = shareOut(amount, lots.map(weightOf));
  return lots.map((lot, i) => ({ ...lot, [figure]: lot[figure] + (shares[i] ?? 0) }));
}

/** The rest goes to the goods that state no discount, then to the fee, and only then to whatever can absorb it. */
function withRestOfDiscount(order: Order, { lots, shipping }: Costs): Costs {
  let rest = order.discount - sum(lots.map(({ discount }) => discount));
  function absorbedBy(room: number): number {
    const part = Math.min(rest, room);
    rest -= part;
    return part;
  }
  const absorbing = (some: Lot[], roomIn: (lot: Lot) => number): Lot[] =>
    spread(some, 'discount', absorbedBy(sum(some.map(roomIn))), roomIn);

  const discounted = absorbing(lots, ({ lines }) =>
    listPriceOf(lines.filter((line) => isGoods(line) && line.discount === undefined)),
  );
  const offFee = absorbedBy(order.shipping.fee);
  return {
    lots: absorbing(absorbing(discounted, netOfGoods), netOf),
    shipping: { ...shipping, discount: offFee },
  };
}

/** The rest goes to the goods and the fee that state no tax, or else to all the goods. */
function withRestOfTax(order: Order, { lots, shipping }: Costs): Costs {
  if (order.taxIncluded) return { lots, shipping };
  const rest = order.tax - shipping.tax - sum(lots.map(({ tax }) => tax));
  const untaxed = (lot: Lot): number =>
    lot.lines.some(({ tax }) => tax === undefined) ? netOfGoods(lot) : 0;
  const fee = order.shipping.tax === undefined ? order.shipping.fee - shipping.discount : 0;
  const weightOf = fee + sum(lots.map(untaxed)) > 0 ? untaxed : netOfGoods;
  const [onGoods = 0, onFee = 0] = shareOut(rest, [sum(lots.map(weightOf)), fee]);
  return {
    lots: spread(lots, 'tax', onGoods, weightOf),
    shipping: { ...shipping, tax: shipping.tax + onFee },
  };
}
