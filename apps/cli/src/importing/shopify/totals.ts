import { formatMoney, sum, type OrderItem } from '@redress/contracts';
import { BadRecord } from '../records';

export interface Line extends OrderItem {
  /** Off the whole line, and this line alone. */
  discount: number;
}

/** An order's money as Shopify states it. */
export interface Stated {
  currency: string;
  lines: Line[];
  subtotal?: number;
  /** It is among the lines too. The CSV does not state it. */
  tip?: number;
  discount: number;
  shipping: number;
  tax: number;
  /** The CSV does not say. */
  taxIncluded?: boolean;
  total: number;
}

interface Totals {
  items: OrderItem[];
  /** What is left to share out over the order. */
  discount: number;
  fee: number;
  taxIncluded?: true;
}

/** Shopify has put discounts and tax in more than one place over the years. The reading that gives the total holds. */
export function totalsOf(stated: Stated): Totals {
  const { currency, lines, subtotal, discount, shipping, tax, total } = stated;
  const money = (amount: number): string => formatMoney({ amount, currency });
  const goods = priceOf(lines);
  const offLines = sum(lines.map((line) => line.discount));
  const offGoods = subtotal === undefined ? undefined : withoutTip(goods - subtotal, stated);
  if (offGoods !== undefined && (offGoods < 0 || offGoods > discount + offLines)) {
    throw new BadRecord(
      `it does not add up: the lines come to ${money(goods)} with ${money(Math.max(discount, offLines))} off, and the subtotal is ${money(subtotal ?? 0)}`,
    );
  }

  const readings = [discount, discount + offLines].flatMap((off) => {
    const offShipping = off - (offGoods ?? off);
    const plain = { off, fee: shipping };
    // Free shipping counts among the discounts, whether or not the fee is still shown.
    const isOffShipping = offShipping > 0 && (offShipping <= shipping || shipping === 0);
    return isOffShipping
      ? [{ off: off - offShipping, fee: Math.max(0, shipping - offShipping) }, plain]
      : [plain];
  });
  for (const { off, fee } of readings.filter((reading) => reading.off >= offLines)) {
    const onTop = total - (goods - off + fee);
    const isOnTop = onTop === tax && (stated.taxIncluded !== true || tax === 0);
    if (isOnTop || (onTop === 0 && stated.taxIncluded !== false))
      return {
        items: itemsOf(lines),
        discount: off - offLines,
        fee,
        taxIncluded: isOnTop ? undefined : true,
      };
  }
  throw new BadRecord(
    `it does not add up: lines ${money(goods)}, discount ${money(discount)}, shipping ${money(shipping)} and tax ${money(tax)} do not make the total ${money(total)}`,
  );
}

const priceOf = (lines: readonly Line[]): number =>
  sum(lines.map(({ unitPrice, quantity }) => unitPrice * quantity));

/** A tip is a line that the subtotal leaves out, unless the gap between lines and subtotal shows otherwise. */
function withoutTip(gap: number, { lines, discount, tip: stated }: Stated): number {
  const tip = stated ?? priceOf(lines.filter(({ name }) => name === 'Tip'));
  return gap < tip || gap === discount ? gap : gap - tip;
}

/** A line's own discount lowers its own price, so that a free gift is not refunded at the cost of the rest. */
function itemsOf(lines: readonly Line[]): OrderItem[] {
  const items: OrderItem[] = [];
  function add({ sku, name }: Line, quantity: number, unitPrice: number): void {
    const same = items.find((item) => item.sku === sku && item.name === name && item.unitPrice === unitPrice);
    if (same) same.quantity += quantity;
    else if (quantity > 0) items.push({ sku, name, quantity, unitPrice });
  }
  for (const line of lines) {
    const paid = line.unitPrice * line.quantity - line.discount;
    if (paid < 0) throw new BadRecord(`the discount on ${line.name} is more than its price`);
    const dearer = paid % line.quantity;
    const unitPrice = (paid - dearer) / line.quantity;
    add(line, dearer, unitPrice + 1);
    add(line, line.quantity - dearer, unitPrice);
  }
  return items;
}
