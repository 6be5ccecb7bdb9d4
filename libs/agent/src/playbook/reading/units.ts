// Which of an order's goods the customer means, and how many of each.
import { countBySku, type ChosenItem, type Order } from '@redress/contracts';
import { has, type Mention } from './clauses';
import type { Passage } from './passages';

/** "It" and "them" say nothing of which goods or how many. */
const saysWhich = ({ items, counts }: Mention): boolean => items.length + counts.length > 0;

export const speaksOfGoods = (said: Passage): boolean =>
  has(said, 'more', 'rest', 'except', 'vague') ||
  said.mentions.some((each) => saysWhich(each) || each.isOneItem);

/** In "the kettle leaked on the rug", and where an exception or an addition is made, it is open which goods are meant. */
export const namesOneList = (said: Passage): boolean =>
  !has(said, 'except', 'more') && !said.telling.some(({ isTangled }) => isTangled);

/** Goods that are named in passing, as in "I ordered 4 mugs" or "refund the jug", may say more than the trouble does. */
const settlesGoods = (said: Passage): boolean =>
  said.isPlain &&
  namesOneList(said) &&
  said.clauses.every(
    (clause) => said.telling.includes(clause) || has(clause, 'fine') || !clause.mentions.some(saysWhich),
  );

/** The order's items that are settled, some perhaps without a quantity. An order of one line settles itself. */
export function itemsOf(listed: readonly ChosenItem[], order: Order): ChosenItem[] {
  const held = countBySku(order.items);
  const items: readonly ChosenItem[] =
    listed.length === 0 && held.size === 1 ? order.items.slice(0, 1).map(({ sku }) => ({ sku })) : listed;
  return items.map(({ sku, quantity }) => ({ sku, quantity: held.get(sku) === 1 ? 1 : quantity }));
}

/** Words may begin a list, or give the count that it lacks. If they change it, it is emptied and asked for anew. */
export function itemsAfter(before: ChosenItem[] | undefined, said: Passage, order: Order): ChosenItem[] {
  const listed = before ? itemsOf(before, order) : [];
  // Once some goods have been spoken of, "all of them" need not be the whole order.
  if (listed.length === 0)
    return settlesGoods(said) && (!before || said.goods[0]) ? unitsIn(said, order) : [];
  if (has(said, 'fine')) return [];
  const open = listed.find(({ quantity }) => quantity === undefined);
  if (!open) return changes(said, listed, order) || unitsIn(said, order, listed).length === 0 ? [] : listed;
  // "Only one mug" may give the count, or strike the rest off the list.
  const strikes = said.goods.length > 0 && /\b(only|just)\b/i.test(said.text);
  if (changes(said, strikes ? listed : [open], order)) return [];
  const [counted = open] = settlesGoods(said) ? unitsIn(said, order, [open]) : [];
  return listed.map((item) => (item === open ? counted : item));
}

/** "And the toaster" or "it was two" may mean goods beside the settled ones or in their place. */
export function changes(said: Passage, settled: readonly ChosenItem[], order: Order): boolean {
  const units = [...unitsIn(said, order, settled), ...said.goods.map(({ sku }) => ({ sku }))];
  const isSettled = ({ sku, quantity }: ChosenItem): boolean =>
    settled.some((each) => each.sku === sku && (each.quantity ?? quantity) === (quantity ?? each.quantity));
  const adds = has(said, 'also', 'more', 'rest') && !order.items.every(isSettled);
  const leavesOut = units.length > 0 && settled.some(({ sku }) => !units.some((each) => each.sku === sku));
  return adds || leavesOut || !units.every(isSettled);
}

/** The likeliest units of an order that the words are about. A bare count, such as "two of them", is of those listed. */
export function unitsIn(said: Passage, order: Order, listed: readonly ChosenItem[] = []): ChosenItem[] {
  const held = countBySku(order.items);
  const implied = [said.goods, listed].find(({ length }) => length > 0) ?? order.items;
  const mentions = said.telling.flatMap((clause) => clause.mentions.filter(saysWhich));
  const lists = (mentions.length > 0 ? mentions : [{ items: [], counts: [] }]).map(({ items, counts }) => {
    const goods = items.length > 0 ? items : implied;
    const skus = [...held.keys()].filter((sku) => goods.some((item) => item.sku === sku));
    return skus.length === 1 || counts[0] === 'all' ? skus.flatMap((sku) => unitOf(sku, counts, held)) : [];
  });
  // A name that fits two lines, or a number that fits none, leaves the whole list open.
  const units = lists.every(({ length }) => length > 0) ? lists.flat() : [];
  // So does a repeated name: "one mug is cracked and one mug is chipped" may be one or two.
  return new Set(units.map(({ sku }) => sku)).size === units.length ? units : [];
}

/** In "2 of the 4 mugs" the second number must be what the order holds, as must the two of "both mugs". */
function unitOf(sku: string, counts: Mention['counts'], held: ReadonlyMap<string, number>): ChosenItem[] {
  const most = held.get(sku) ?? 0;
  const [count, total = most, ...more] = counts.map((each) => (each === 'all' ? most : each));
  const fits = (count === undefined || (count >= 1 && count <= most)) && total === most && more.length === 0;
  return fits ? [{ sku, quantity: most === 1 ? 1 : count }] : [];
}
