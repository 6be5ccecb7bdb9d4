// Which of an order's goods the customer means, and how many of each.
import { countBySku, type ChosenItem, type Order, type OrderItem } from '@redress/contracts';
import type { Clause, Mention } from './clauses';
import { goodsIn, isAllWell, withSubject, type Issue } from './issues';

/** Words about the goods, or a list of them that was picked. */
export type OfGoods = Issue | ChosenItem[];

/** "It" and "them" say nothing of which goods or how many. */
const saysWhich = ({ items, counts }: Mention): boolean => items.length + counts.length > 0;

const isUncounted = ({ quantity }: ChosenItem): boolean => quantity === undefined;

/** The clauses that tell what the issue is about, and not what else came or is fine. */
const tellingIn = ({ subjects, clauses }: Issue): Clause[] =>
  subjects.length > 0 ? withSubject(clauses) : clauses.filter((clause) => !isAllWell(clause));

export const speaksOfGoods = ({ mentions }: Issue): boolean =>
  mentions.some((each) => saysWhich(each) || each.isOneItem);

/** In "the kettle leaked on the rug", and where an exception is made, it is open which goods are meant. */
export function namesOneList(issue: Issue): boolean {
  const all = goodsIn(withSubject(issue.clauses)).length;
  const isWhole = (clause: Clause): boolean => all === 0 || [0, all].includes(goodsIn([clause]).length);
  return !issue.tags.includes('except') && tellingIn(issue).every((each) => !each.isTangled && isWhole(each));
}

/** "I ordered 4 mugs" and "refund the jug" may say more than the trouble does, so they cost a question. */
function saysMoreInPassing(issue: Issue): boolean {
  const telling = new Set(tellingIn(issue));
  return issue.clauses.some(
    (each) => !telling.has(each) && !isAllWell(each) && each.mentions.some(saysWhich),
  );
}

/** The order's items that are settled, some perhaps without a quantity. None where it is not settled which. */
export function itemsOf(ofGoods: readonly OfGoods[], order: Order): ChosenItem[] {
  const held = countBySku(order.items);
  const said = ofGoods.reduce<ChosenItem[]>((before, each) => {
    if (Array.isArray(each)) return each;
    const items = namesOneList(each) && !saysMoreInPassing(each) ? unitsIn(each, order, before) : [];
    const open = before.find(isUncounted);
    const namesAnew = each.goods.some(({ sku }) => sku !== open?.sku || /\b(only|just)\b/i.test(each.text));
    // The count of one item, or a doubt about it, leaves the others as they were.
    return !open || namesAnew ? items : before.map((item) => (item === open ? (items[0] ?? open) : item));
  }, []);
  const items: ChosenItem[] =
    said.length === 0 && held.size === 1 ? order.items.slice(0, 1).map(({ sku }) => ({ sku })) : said;
  return items.map(({ sku, quantity }) => ({ sku, quantity: held.get(sku) === 1 ? 1 : quantity }));
}

/** The likeliest units of an order that an issue is about. A bare count, such as "two of them", refers to `before`. */
export function unitsIn(issue: Issue, order: Order, before: readonly ChosenItem[] = []): ChosenItem[] {
  const held = countBySku(order.items);
  const ofOrder = (goods: OrderItem[]): OrderItem[] => goods.filter((item) => order.items.includes(item));
  const implied = [ofOrder(issue.goods), before.filter(isUncounted).slice(0, 1), before].find(
    ({ length }) => length > 0,
  );
  const mentions = tellingIn(issue).flatMap((clause) => clause.mentions.filter(saysWhich));
  const isNamed = mentions.some(({ items }) => items.length > 0);
  const lists = (mentions.length > 0 ? mentions : [{ items: [], counts: [] }]).map(({ items, counts }) => {
    const skus = [...new Set((isNamed ? ofOrder(items) : (implied ?? order.items)).map(({ sku }) => sku))];
    return skus.length === 1 || counts[0] === 'all' ? skus.flatMap((sku) => unitOf(sku, counts, held)) : [];
  });
  // A name that fits two lines, or a number that fits none, leaves the whole list open.
  const units = lists.every(({ length }) => length > 0) ? lists.flat() : [];
  return [...new Set(units.map(({ sku }) => sku))].map((sku) => {
    // "One mug is cracked and one mug is chipped" may be one or two.
    const [unit, ...again] = units.filter((each) => each.sku === sku);
    return { sku, quantity: again.length === 0 || held.get(sku) === 1 ? unit?.quantity : undefined };
  });
}

/** In "2 of the 4 mugs" the second number must be what the order holds, as must the two of "both mugs". */
function unitOf(sku: string, counts: Mention['counts'], held: ReadonlyMap<string, number>): ChosenItem[] {
  const most = held.get(sku) ?? 0;
  const [count, total = most, ...more] = counts.map((each) => (each === 'all' ? most : each));
  const fits = (count === undefined || (count >= 1 && count <= most)) && total === most && more.length === 0;
  return fits ? [{ sku, quantity: most === 1 ? 1 : count }] : [];
}
