import { countBySku, type Order, type OrderItem, type Units } from '@redress/contracts';
import { isAlike, possibleIds, wordsOf } from './words';

const FILLER = wordsOf('a an the of and for with in on to my');
const EVERYTHING = wordsOf('all everything whole entire both');
const NUMBERS = wordsOf('one two three four five six seven eight nine ten');
const ORDINALS = wordsOf('first second third fourth fifth');

const bare = (id: string): string => id.replace(/^#/, '').toLowerCase();

const digitsOf = (id: string): string => id.replace(/\D/g, '');

/** People drop the letters of a long order number. */
const isSameId = (typed: string, id: string): boolean =>
  bare(typed) === bare(id) ||
  (digitsOf(id).length >= 4 && /^(?:#|order|purchase)?(\d+)$/i.exec(typed)?.[1] === digitsOf(id));

export function ordersNumberedIn(text: string, orders: readonly Order[]): Order[] {
  const ids = possibleIds(text);
  return orders.filter(({ id }) => ids.some((typed) => isSameId(typed, id)));
}

/** An order number is given, and it is none of this customer's. */
export function numbersAnotherOrder(text: string, orders: readonly Order[]): boolean {
  const announced =
    text.match(/(?:\b(?:order|purchase)(?: (?:number|no\.?|id))?:? |#)[\w-]*\d[\w-]*/gi) ?? [];
  const isGiven =
    announced.some((phrase) => !/\s\d{1,2}$/.test(phrase)) ||
    possibleIds(text).some((id) => /\d{7}/.test(id));
  return isGiven && ordersNumberedIn(text, orders).length === 0;
}

/** By id, or else by the products in them. */
export function ordersNamedIn(text: string, orders: readonly Order[]): Order[] {
  const byId = ordersNumberedIn(text, orders);
  if (byId.length > 0) return byId;
  const named = itemsNamedIn(
    text,
    orders.flatMap(({ items }) => items),
  );
  return orders.filter(({ items }) => items.some((item) => named.includes(item)));
}

/** An answer such as "2" or "the second one" to a numbered list. */
export function choiceIn(text: string): number | undefined {
  const words = wordsOf(text);
  const ordinal = ORDINALS.findIndex((word) => words.includes(word));
  if (ordinal >= 0) return ordinal;
  const number = /^\s*(\d{1,2})\s*(?:$|[.,:)])/.exec(text)?.[1];
  return number === undefined ? undefined : Number(number) - 1;
}

interface Match {
  item: OrderItem;
  /** The customer's words that its name accounts for. */
  words: string[];
  /** The last word of a name says what the thing is: a water bottle is a bottle. */
  byNoun: boolean;
  whole: boolean;
}

/** A SKU tells apart the variants that a name would leave open. */
function matchesIn(text: string, items: readonly OrderItem[]): Match[] {
  const tokens = text.toLowerCase().split(/[\s,;:()"!?]+|\.(?=\s|$)/);
  const bySku = items.filter(({ sku }) => isCode(sku) && tokens.includes(sku.toLowerCase()));
  const said = bySku.flatMap(({ sku, name }) => wordsOf(`${sku} ${name}`));
  return [
    ...bySku.map((item) => ({ item, words: [item.sku], byNoun: true, whole: true })),
    ...matchesByName(text, items).filter(
      ({ words }) => !words.every((word) => said.some((part) => isAlike(word, part))),
    ),
  ];
}

/** Neither a plain word nor a plain number, which a message could hold by chance. */
const isCode = (sku: string): boolean => /\p{L}/u.test(sku) && /[\d_-]/.test(sku);

function matchesByName(text: string, items: readonly OrderItem[]): Match[] {
  const typed = [...new Set(wordsOf(text))].filter((word) => !FILLER.includes(word));
  const matches = items.flatMap((item) => {
    const name = wordsOf(item.name);
    const noun = wordsOf(item.name.replace(/[(,].*/s, '')).at(-1) ?? '';
    const words = typed.filter((word) => name.some((part) => isAlike(word, part)));
    if (!words.some((word) => /\p{L}{2}/u.test(word))) return [];
    return [
      { item, words, byNoun: words.some((word) => isAlike(word, noun)), whole: words.length >= name.length },
    ];
  });
  const best = matches.filter((match) => !matches.some((other) => explainsMore(other, match)));
  return best.some(({ byNoun }) => byNoun) ? best.filter(({ byNoun }) => byNoun) : best;
}

/** "Desk lamp" names the lamp and not the desk, and "desk" names the desk and not the lamp. */
function explainsMore(a: Match, b: Match): boolean {
  if (!b.words.every((word) => a.words.includes(word))) return false;
  return a.words.length > b.words.length || (a.whole && !b.whole);
}

export const itemsNamedIn = (text: string, items: readonly OrderItem[]): OrderItem[] =>
  matchesIn(text, items).map(({ item }) => item);

/** The units of an order that the text names. Nothing if it names none, or leaves open which or how many. */
export function unitsNamedIn(text: string, order: Order): Units[] | 'all' | undefined {
  const ordered = countBySku(order.items);
  const everything = wordsOf(text).some((word) => EVERYTHING.includes(word));
  const named = matchesIn(text, order.items);
  if (named.length === 0 && everything) return 'all';
  const ambiguous = named.some((a) =>
    named.some((b) => a.item.sku !== b.item.sku && a.words.join() === b.words.join()),
  );
  if (ambiguous && !everything) return undefined;
  const skus =
    named.length === 0 && ordered.size === 1
      ? [...ordered.keys()]
      : [...new Set(named.map(({ item }) => item.sku))];
  const units = skus.map((sku) => {
    const held = ordered.get(sku) ?? 0;
    return {
      sku,
      quantity:
        held === 1 || everything
          ? held
          : skus.length === 1
            ? quantityIn(text, held, named[0]?.words ?? [])
            : 0,
    };
  });
  return units.length > 0 && units.every(({ quantity }) => quantity > 0) ? units : undefined;
}

/** The first number, as in "two of the four mugs", or 0 if there is none that could be a quantity. */
function quantityIn(text: string, held: number, named: readonly string[]): number {
  const words = wordsOf(text);
  const counts = words.map((word, i) => {
    if (/^(dai|week|month|hour|year)$/.test(words[i + 1] ?? '') || ORDINALS.includes(words[i - 1] ?? ''))
      return 0;
    return /^\d+$/.test(word) ? Number(word) : NUMBERS.indexOf(word) + 1;
  });
  return counts.find((count) => count > 0 && count <= held) ?? (isJustOne(words, named) ? 1 : 0);
}

/** As in "a mug is cracked". */
const isJustOne = (words: string[], named: readonly string[]): boolean =>
  words.some((word, i) => (word === 'a' || word === 'an') && named.includes(words[i + 1] ?? ''));
