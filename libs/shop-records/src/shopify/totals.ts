import { feeLine, formatMoney, sum, type OrderItem } from '@redress/contracts';
import { BadRecord } from '../records';
import { itemsOf, mayBeForSomeLines, priceOf, statesShares, type Line } from './lines';

/** An order's money as Shopify states it. */
export interface Stated {
  currency: string;
  lines: Line[];
  subtotal?: number;
  /** The tip is among the lines too. The CSV does not state it. */
  tip?: number;
  discount: number;
  /** The file says of each discount that it is for the whole order. */
  isDiscountForAll?: boolean;
  shipping: number;
  shippingTax?: number;
  /** The part of both that is for shipping lines which an edit took off. */
  removedShipping?: { fee: number; tax: number };
  tax: number;
  duties: number;
  /** What customs charge beside duties. */
  importFees?: number;
  /** The CSV does not say. */
  taxIncluded?: boolean;
  total: number;
}

interface Totals {
  items: OrderItem[];
  /** What is left to share out over the order. */
  discount: number;
  discountUnallocated?: true;
  fee: number;
  tax: number;
  taxIncluded?: true;
}

/** One way in which tax and duties may stand to the prices. */
interface Levies {
  onTop: number;
  tax: number;
  taxIncluded?: true;
  /** Duties that are a line of their own. */
  duties: number;
}

/** Shopify has put discounts and tax in more than one place over the years. The reading that gives the total holds. */
export function totalsOf(stated: Stated): Totals {
  const { currency, lines, subtotal, discount, shipping, tax, duties, importFees = 0, total } = stated;
  const money = (amount: number): string => formatMoney({ amount, currency });
  const goods = priceOf(lines);
  const offLines = sum(lines.map((line) => line.ownDiscount));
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
    const levies = leviesOf(stated).find(({ onTop }) => goods - off + fee + onTop + importFees === total);
    if (!levies) continue;
    const { items, ...discounts } = discounted(stated, off - offLines);
    const fees = [...feeLine('Duties', levies.duties), ...feeLine('Import fees', importFees)];
    return {
      items: [...items, ...fees],
      ...discounts,
      fee,
      tax: levies.tax,
      taxIncluded: levies.taxIncluded,
    };
  }
  throw new BadRecord(
    `it does not add up: lines ${money(goods)}, discount ${money(discount)}, shipping ${money(shipping)} and tax ${money(tax + duties + importFees)} do not make the total ${money(total)}`,
  );
}

/** Duties count as tax where both are on top of the prices, or both inside them. */
function leviesOf({ tax, duties, taxIncluded }: Stated): Levies[] {
  const taxOnTop: Levies[] = [
    { onTop: tax + duties, tax: tax + duties, duties: 0 },
    { onTop: tax, tax, duties: 0 },
  ];
  const taxInside: Levies[] = [
    { onTop: 0, tax: tax + duties, taxIncluded: true, duties: 0 },
    { onTop: duties, tax, taxIncluded: true, duties },
  ];
  if (taxIncluded === false) return taxOnTop;
  if (taxIncluded && tax > 0) return taxInside;
  return tax === 0 ? [...taxOnTop.slice(0, 1), ...taxInside] : [...taxOnTop, ...taxInside];
}

function discounted(
  { lines, isDiscountForAll }: Stated,
  discount: number,
): Pick<Totals, 'items' | 'discount' | 'discountUnallocated'> {
  const hasShares = statesShares(lines, discount);
  const items = itemsOf(lines, hasShares);
  const isUnallocated = !hasShares && !isDiscountForAll && mayBeForSomeLines(items, discount);
  return { items, discount, discountUnallocated: isUnallocated || undefined };
}

/** A tip is a line that the subtotal leaves out, unless the gap between lines and subtotal shows otherwise. */
function withoutTip(gap: number, { lines, discount, tip: stated }: Stated): number {
  const tip = stated ?? priceOf(lines.filter(({ name }) => name === 'Tip'));
  return gap < tip || gap === discount ? gap : gap - tip;
}
