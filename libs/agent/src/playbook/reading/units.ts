import { countBySku, type ChosenItem, type Order } from '@redress/contracts';
import type { Clause, Mention } from './clauses';
import { goodsIn, isAllWell, type Issue } from './issues';

export interface UnitsRead {
  /** Absent where the words name none. */
  items?: ChosenItem[];
  /** False where `items` is only the likeliest reading. */
  isSure: boolean;
}

/** The units of an order that an issue is about. `before` is what a bare count, such as "two of them", refers to. */
export function unitsIn({ clauses }: Issue, order: Order, before: readonly ChosenItem[] = []): UnitsRead {
  const held = countBySku(order.items);
  const skusOf = ({ items }: Mention): string[] => [
    ...new Set(items.filter((item) => order.items.includes(item)).map(({ sku }) => sku)),
  ];
  const withSubject = clauses.filter(({ subjects }) => subjects.length > 0);
  const telling = withSubject.length > 0 ? withSubject : clauses.filter((clause) => !isAllWell(clause));
  const mentions = telling.flatMap((clause) => clause.mentions);
  const named = mentions.filter((each) => skusOf(each).length > 0 && !each.isExcluded);
  const counts = mentions.filter((each) => each.items.length === 0 && each.counts.length > 0);
  const [count] = counts;
  const inPassing = clauses.filter((clause) => !telling.includes(clause) && !isAllWell(clause));

  const implied =
    [
      [...new Set(goodsIn(inPassing).flatMap(({ sku }) => (held.has(sku) ? sku : [])))],
      before
        .filter(({ quantity }) => quantity === undefined)
        .map(({ sku }) => sku)
        .slice(0, 1),
      before.map(({ sku }) => sku),
      [...held.keys()],
    ].find((skus) => skus.length > 0) ?? [];

  let read: UnitsRead;
  if (named.length > 0) {
    const units = named.flatMap((each) => skusOf(each).map((sku) => unitOf(sku, each, held)));
    const items = [...new Set(units.map(({ sku }) => sku))].map((sku) =>
      agreed(
        units.filter((unit) => unit.sku === sku),
        sku,
      ),
    );
    const isAmbiguous = named.some((each) => skusOf(each).length > 1 && each.counts[0] !== 'all');
    const isSure = !isAmbiguous && counts.length === 0 && units.every(({ fits }) => fits);
    read = {
      items,
      isSure: isSure && mentions.every((each) => each.items.length === 0 || named.includes(each)),
    };
  } else if (implied.length === 1 && (count ?? before.length === 0)) {
    const { fits, ...unit } = unitOf(implied[0] ?? '', count, held);
    const items = before.some(({ sku }) => sku === unit.sku)
      ? before.map((each) => (each.sku === unit.sku ? unit : each))
      : [unit];
    read = { items, isSure: fits && counts.length <= 1 };
  } else if (count?.counts[0] === 'all') {
    const spared = clauses
      .flatMap((clause) => clause.mentions.filter((each) => each.isExcluded || isAllWell(clause)))
      .flatMap(skusOf);
    const items = implied
      .filter((sku) => !spared.includes(sku))
      .map((sku) => ({ sku, quantity: held.get(sku) }));
    read = {
      items,
      isSure:
        spared.length === 0 &&
        !(/\bboth\b/i.test(telling.map(({ text }) => text).join(' ')) && implied.length !== 2),
    };
  } else read = { isSure: true };

  const isAgreed = inPassing.every((clause) => agreesWith(clause, read.items ?? [], held));
  return { items: read.items?.length ? read.items : undefined, isSure: read.isSure && isAgreed };
}

/** In "2 of the 4 mugs" the second number must be what the order holds. */
function unitOf(
  sku: string,
  mention: Mention | undefined,
  held: Map<string, number>,
): ChosenItem & { fits: boolean } {
  const most = held.get(sku) ?? 0;
  const [count, total = most, ...more] = (mention?.counts ?? []).map((each) =>
    each === 'all' ? most : each,
  );
  const fits = (count === undefined || (count >= 1 && count <= most)) && total === most && more.length === 0;
  return { sku, quantity: most === 1 ? 1 : fits ? count : undefined, fits };
}

/** "One mug is cracked and one mug is chipped" may be one or two, so an item that is counted twice is asked about. */
function agreed(units: readonly ChosenItem[], sku: string): ChosenItem {
  const counted = units.filter(({ quantity }) => quantity !== undefined);
  return { sku, quantity: counted.length === 1 ? counted[0]?.quantity : undefined };
}

/** "I ordered 4 mugs and a jug" only tells what came. "Refund the jug" or "refund all" asks for more than was said. */
function agreesWith(
  { tags, mentions }: Clause,
  claimed: readonly ChosenItem[],
  held: Map<string, number>,
): boolean {
  return mentions.every(({ items, counts: [count] }) => {
    if (tags.includes('got'))
      return count === undefined || count === 'all' || [...held.values()].includes(count);
    const units =
      items.length > 0 ? claimed.filter(({ sku }) => items.some((item) => item.sku === sku)) : claimed;
    if (count === undefined) return items.length === 0 || units.length > 0;
    return units.length === 1 && units[0]?.quantity === count;
  });
}
