import { countBySku, type ChosenItem, type Order } from '@redress/contracts';
import type { Clause, Mention } from './clauses';
import { goodsIn, hasTag, isAllWell, mentionsIn, withSubject, type Issue } from './issues';

interface UnitsRead {
  /** The items are absent where the words name none. */
  items?: ChosenItem[];
  /** False where `items` is only the likeliest reading. */
  isSure: boolean;
}

type Held = ReadonlyMap<string, number>;

const distinct = (skus: readonly string[]): string[] => [...new Set(skus)];

const skusOf = ({ items }: Mention, order: Order): string[] =>
  distinct(items.filter((item) => order.items.includes(item)).map(({ sku }) => sku));

/** The units of an order that an issue is about. `before` is what a bare count, such as "two of them", refers to. */
export function unitsIn(issue: Issue, order: Order, before: readonly ChosenItem[] = []): UnitsRead {
  // An exception costs a question, whose choices list each item and each pair.
  if (hasTag(issue, 'except')) return { isSure: false };
  const held = countBySku(order.items);
  const unspared = issue.clauses.filter((clause) => !isAllWell(clause));
  const telling = issue.subjects.length > 0 ? withSubject(unspared) : unspared;
  const inPassing = unspared.filter((clause) => !telling.includes(clause));
  const mentions = mentionsIn(telling);
  const { items, isSure } = mentions.some((each) => skusOf(each, order).length > 0)
    ? namedUnits(mentions, order, held)
    : impliedUnits(mentions, impliedBy(inPassing, before, held), held, before);
  const isAgreed = inPassing.every((clause) => agreesWith(clause, items ?? [], held));
  return { items, isSure: isSure && isAgreed && namesOneList(issue) };
}

/** In "the kettle leaked and the rug is stained" it is open which goods the claim is for. */
export function namesOneList({ clauses, subjects }: Issue): boolean {
  const telling = subjects.length > 0 ? withSubject(clauses) : clauses;
  const all = goodsIn(withSubject(clauses)).length;
  return telling.every(
    (clause) => !clause.isTangled && (all === 0 || [0, all].includes(goodsIn([clause]).length)),
  );
}

/** A name that fits two lines, goods of another order, or a number that stands by no name leaves it unsure. */
function namedUnits(mentions: readonly Mention[], order: Order, held: Held): UnitsRead {
  const units = mentions.flatMap((each) => skusOf(each, order).map((sku) => unitOf(sku, each, held)));
  const isPlaced = (each: Mention): boolean => {
    const { length } = skusOf(each, order);
    return each.items.length === 0
      ? each.counts.length === 0
      : length === 1 || (length > 1 && each.counts[0] === 'all');
  };
  const items = distinct(units.map(({ sku }) => sku)).map((sku) => {
    // "One mug is cracked and one mug is chipped" may be one or two.
    const [counted, ...again] = units.filter((unit) => unit.sku === sku && unit.quantity !== undefined);
    return { sku, quantity: again.length === 0 ? counted?.quantity : undefined };
  });
  return { items, isSure: mentions.every(isPlaced) && units.every(({ fits }) => fits) };
}

/** What "it" stands for: goods named in passing, else the item whose quantity is open, else all that is in question. */
function impliedBy(inPassing: readonly Clause[], before: readonly ChosenItem[], held: Held): string[] {
  const uncounted = before.filter(({ quantity }) => quantity === undefined).slice(0, 1);
  const named = goodsIn(inPassing).filter(({ sku }) => held.has(sku));
  const found = [named, uncounted, before].find(({ length }) => length > 0);
  return found ? distinct(found.map(({ sku }) => sku)) : [...held.keys()];
}

function impliedUnits(
  mentions: readonly Mention[],
  implied: readonly string[],
  held: Held,
  before: readonly ChosenItem[],
): UnitsRead {
  const [count, ...moreCounts] = mentions.filter(
    ({ items, counts }) => items.length === 0 && counts.length > 0,
  );
  const [sku, ...others] = implied;
  const isKnown = before.some((each) => each.sku === sku);
  if (sku !== undefined && others.length === 0 && (count ?? !isKnown)) {
    const { fits, ...unit } = unitOf(sku, count, held);
    const items = isKnown ? before.map((each) => (each.sku === sku ? unit : each)) : [unit];
    return { items, isSure: fits && moreCounts.length === 0 };
  }
  const isEverything = count?.counts[0] === 'all';
  return isEverything
    ? {
        items: implied.map((each) => ({ sku: each, quantity: held.get(each) })),
        isSure: moreCounts.length === 0,
      }
    : { isSure: !count };
}

/** In "2 of the 4 mugs" the second number must be what the order holds, as must the two of "both mugs". */
function unitOf(sku: string, mention: Mention | undefined, held: Held): ChosenItem & { fits: boolean } {
  const most = held.get(sku) ?? 0;
  const numbers = (mention?.counts ?? []).map((each) => (each === 'all' ? most : each));
  const [count, total = most, ...more] = numbers;
  const fits = (count === undefined || (count >= 1 && count <= most)) && total === most && more.length === 0;
  return { sku, quantity: most === 1 ? 1 : fits ? count : undefined, fits };
}

/** "I ordered 4 mugs and a jug" only tells what came. "Refund the jug" or "refund all" may ask for more than was said. */
const agreesWith = ({ tags, mentions }: Clause, claimed: readonly ChosenItem[], held: Held): boolean =>
  mentions.every(({ items, counts: [count] }) =>
    tags.includes('got') && !tags.includes('refund')
      ? typeof count !== 'number' || [...held.values()].includes(count)
      : count === undefined && items.every((item) => claimed.some(({ sku }) => sku === item.sku)),
  );
