import { countBySku, type ChosenItem, type Order } from '@redress/contracts';
import type { Clause, Mention } from './clauses';
import { goodsIn, isAllWell, type Issue } from './issues';

export interface UnitsRead {
  /** Absent where the words name none. */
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
  const { clauses } = issue;
  const held = countBySku(order.items);
  const unspared = clauses.filter((clause) => !isAllWell(clause));
  const withSubject = clauses.filter(({ subjects }) => subjects.length > 0);
  const telling = withSubject.length > 0 ? withSubject : unspared;
  const inPassing = unspared.filter((clause) => !telling.includes(clause));
  const mentions = telling.flatMap((clause) => clause.mentions);
  const read = mentions.some((each) => !each.isExcluded && skusOf(each, order).length > 0)
    ? namedUnits(mentions, order, held)
    : impliedUnits(mentions, impliedBy(inPassing, before, held), held, before);
  const spared = clauses
    .flatMap((clause) => clause.mentions.filter(({ isExcluded }) => isExcluded || isAllWell(clause)))
    .flatMap((each) => skusOf(each, order));
  const items = read.items?.filter(({ sku }) => !spared.includes(sku)) ?? [];
  const isAgreed =
    items.length === (read.items?.length ?? 0) &&
    inPassing.every((clause) => agreesWith(clause, items, held));
  return {
    items: items.length > 0 ? items : undefined,
    isSure: read.isSure && isAgreed && namesOneList(issue),
  };
}

/** In "the kettle leaked and the rug is stained" it is open which goods the claim is for. */
export function namesOneList({ clauses }: Issue): boolean {
  const withSubject = clauses.filter(({ subjects }) => subjects.length > 0);
  const lists = withSubject.map((clause) => goodsIn([clause])).filter(({ length }) => length > 0);
  return (
    !(withSubject.length > 0 ? withSubject : clauses).some(({ isTangled }) => isTangled) &&
    lists.every(({ length }) => length === goodsIn(withSubject).length)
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
  const isEverything = count?.counts[0] === 'all' || (count?.counts[0] === 'both' && implied.length === 2);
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
  const numbers = (mention?.counts ?? []).flatMap((each) =>
    each === 'both' ? [2, 2] : each === 'all' ? most : each,
  );
  const [count, total = most, ...more] = numbers;
  const fits = (count === undefined || (count >= 1 && count <= most)) && total === most && more.length === 0;
  return { sku, quantity: most === 1 ? 1 : fits ? count : undefined, fits };
}

/** "I ordered 4 mugs and a jug" only tells what came. "Refund the jug" or "refund all" asks for more than was said. */
function agreesWith({ tags, mentions }: Clause, claimed: readonly ChosenItem[], held: Held): boolean {
  return mentions.every(({ items, counts: [count] }) => {
    if (tags.includes('got') && !tags.includes('refund'))
      return typeof count !== 'number' || [...held.values()].includes(count);
    const units =
      items.length > 0 ? claimed.filter(({ sku }) => items.some((item) => item.sku === sku)) : claimed;
    if (count === undefined) return items.length === 0 || units.length > 0;
    return units.length === 1 && units[0]?.quantity === count;
  });
}
