// What equals the offer becomes a mark in capitals, which no lower-cased answer can hold. A different amount,
// order, quantity or item stays as it was typed, and so is not recognised.
import { formatMoney, type Offer, type QuotedItem } from '@redress/contracts';

const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');
const CURRENCY_NAMES: Partial<Record<string, string>> = { $: 'dollars', '£': 'pounds', '€': 'euros' };
/** A name's noun comes before its variant or purpose: "Case for iPhone" is no iPhone. */
const AFTER_NOUN = / (?:[-–—/]|for|with|of|in) | ?[(,]/;

export const normalized = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=[a-z])['’](?=[a-z])/g, '');

/** Marks the offer's `ORDER`, `AMOUNT` and `ITEMS` in a normalized answer. */
export function markRestated(text: string, offer: Offer): string {
  const marked = mark(mark(text, waysToSayOrder(offer), 'ORDER'), waysToSayAmount(offer), 'AMOUNT');
  // The refund of a delivery fee or of a repeated charge is not for the goods.
  return ['LATE_DELIVERY', 'DUPLICATE_CHARGE'].includes(offer.reason)
    ? marked
    : markItems(marked, offer.items);
}

/** `ITEMS` stands for one list of them all. Anything less leaves an `ITEM`, which is in no phrase. */
function markItems(text: string, items: readonly QuotedItem[]): string {
  if (items.length === 0) return text;
  const ways = items.map(waysToSayItem);
  let marked = text;
  for (const own of ways) {
    const said = own.filter((way) => text.includes(way));
    const unshared = said.filter((way) => ways.every((other) => other === own || !other.includes(way)));
    const next = mark(marked, unshared, 'ITEM');
    if (next === marked) return marked;
    marked = next;
  }
  const all = new RegExp(`(?:the |my )?ITEM(?:(?:,? and|,) (?:the |my )?ITEM){${items.length - 1}}`);
  return marked.replace(all, 'ITEMS');
}

function waysToSayOrder({ orderId }: Offer): string[] {
  if (orderId === undefined) return [];
  const id = normalized(orderId).replace(/^#/, '');
  // Digits alone could be an amount or a quantity.
  const alone = /[a-z]/.test(id) && /\d/.test(id) ? [id] : [];
  return [`order ${id}`, `order #${id}`, `order number ${id}`, `#${id}`, ...alone];
}

function waysToSayAmount(offer: Offer): string[] {
  const [exact = '', code = ''] = formatMoney({ ...offer, amount: offer.credit ?? offer.amount })
    .toLowerCase()
    .split(' ');
  const symbol = symbolOf(offer.currency);
  const grouped = exact.replace(/(?<!\.\d*)\B(?=(?:\d{3})+(?!\d))/g, ',');
  const figures = [exact, grouped].flatMap((figure) => [figure, figure.replace(/\.0+$/, '')]);
  return figures.flatMap((figure) => [
    ...(figure.includes('.') ? [figure] : []),
    `${symbol}${figure}`,
    `${symbol}${figure} ${code}`,
    `${code} ${figure}`,
    `${figure} ${code}`,
    `${figure} ${CURRENCY_NAMES[symbol] ?? code}`,
  ]);
}

const symbolOf = (currency: string): string =>
  new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' })
    .formatToParts(0)
    .find(({ type }) => type === 'currency')
    ?.value.toLowerCase() ?? currency;

/** "The mugs" is not one mug, and "the mug" is not four. */
function waysToSayItem({ name, quantity }: QuotedItem): string[] {
  const whole = normalized(name).trim();
  const words = (whole.split(AFTER_NOUN)[0] ?? whole).split(' ');
  const names = [whole, ...words.map((_, i) => words.slice(i).join(' '))].filter((way) => /\p{L}/u.test(way));
  const counts = [
    `${quantity}`,
    `${quantity} x`,
    `${quantity}x`,
    `${quantity} ×`,
    NUMBERS[quantity] ?? [],
  ].flat();
  if (quantity > 1) counts.push(...(quantity === 2 ? ['both'] : counts.map((count) => `all ${count}`)));
  const agreeing = quantity === 1 ? names : names.flatMap(pluralsOf);
  return [...agreeing, ...counts.flatMap((count) => [...names, ...agreeing].map((way) => `${count} ${way}`))];
}

const pluralsOf = (name: string): string[] =>
  /[^s]s$/.test(name) ? [name] : [`${name}s`, `${name}es`, name.replace(/y?$/, 'ies')];

/** Takes the longest way first, and never a part of a longer word or number. */
function mark(text: string, ways: readonly string[], name: string): string {
  if (ways.length === 0) return text;
  const escaped = ways
    .toSorted((a, b) => b.length - a.length)
    .map((way) => way.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return text.replace(new RegExp(`(?<!\\w|\\d[.,])(?:${escaped.join('|')})(?!\\w|[.,]\\d)`, 'g'), name);
}
