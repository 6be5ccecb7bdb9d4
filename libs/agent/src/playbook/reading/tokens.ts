// Turns typed text into the lexicon's words, with the customer's own orders, goods and amounts recognised.
import type { Order, OrderItem } from '@redress/contracts';
import { LRUCache } from 'lru-cache';
import { stemmer } from 'stemmer';
import type { Evidence } from '../../sessions/session';
import { PRONOUN_WORDS, SILENT_WORDS, VOCABULARY, phraseAt } from './phrases';
import { bareId, isSlipFor, wordsOf } from './words';

export interface Token {
  word: string;
  /** NaN for a place in a list, and for an amount or an order number that is not on this customer's record. */
  number?: number;
  /** The goods that it may name. Several, where the words do not tell them apart. */
  items?: OrderItem[];
  /** The token is a word of the name that may be a thing of its own, as "desk" is beside a desk lamp. */
  isLoose?: boolean;
  isOneItem?: boolean;
  order?: Order;
}

const NUMBERS = wordsOf('one two three four five six seven eight nine ten eleven twelve');
const KNOWN = [...VOCABULARY];
const RUNS =
  /(?<![\w(])\d\)|[$£€]\s?\d+(?:[.,]\d+)*|#?[\p{L}\p{M}\p{N}'’]+(?:[-_/.,]\p{N}+|[-_][\p{L}\p{N}]+)*/gu;
const AMOUNT = /^[$£€]|^\d+[.,]\d\d$/;

/** A name's noun comes before its variant or purpose. */
const AFTER_NOUN = / (?:[-–—/]|for|with|of|in) | ?[(,]| \d/;

const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** People drop the letters of a long order number. */
const isSameId = (typed: string, id: string): boolean =>
  (bareId(typed) === bareId(id) && /\D|\d{3}/.test(typed)) ||
  (digitsOf(id).length >= 4 && bareId(typed) === digitsOf(id));

export function tokensOf(text: string, evidence: Evidence): Token[] {
  const tokens = (text.match(RUNS) ?? []).flatMap((run) => recognise(run, evidence));
  return withGoodsNamed(tokens, namesOf(evidence.orders));
}

function recognise(run: string, evidence: Evidence): Token[] {
  const { orders, customer } = evidence;
  if (/[\d_-]/.test(run)) {
    const order = orders.find(({ id }) => isSameId(run, id));
    if (order) return [{ word: 'it', order }];
    const items = orders.flatMap((each) =>
      each.items.filter(({ sku }) => /\p{L}/u.test(sku) && bareId(sku) === bareId(run)),
    );
    if (items.length > 0) return [{ word: 'it', items }];
  }
  if (AMOUNT.test(run) && isOnRecord(run, evidence)) return [];
  if (AMOUNT.test(run) || /^#|\d{4}|\)/.test(run)) return [{ word: run, number: NaN }];
  const names = namesOf(orders);
  return wordsOf(run).flatMap((word): Token[] => {
    const stem = stemmer(word);
    const number = /^\d+$/.test(word) ? Number(word) : NUMBERS.indexOf(word) + 1 || undefined;
    if (number !== undefined || VOCABULARY.has(word) || names.has(stem)) return [{ word, number }];
    if (wordsOf(customer?.profile?.name ?? '').includes(word)) return [];
    const product = [...names.keys()].find((known) => isSlipFor(stem, known));
    return [{ word: product ?? KNOWN.find((known) => isSlipFor(word, known)) ?? word }];
  });
}

function isOnRecord(typed: string, { orders, charges }: Evidence): boolean {
  const totals = orders.flatMap(({ total, shipping }) => [total, shipping.fee]);
  const written = [digitsOf(typed), `${digitsOf(typed)}00`];
  return [...totals, ...charges.map(({ amount }) => amount)].some((each) => written.includes(String(each)));
}

const stemmed = new LRUCache<string, string[]>({
  max: 20_000,
  memoMethod: (name) => wordsOf(name).flatMap((word) => (SILENT_WORDS.has(word) ? [] : stemmer(word))),
});
/** The stems are kept, since each mention of goods is compared with every name that may fit. */
const stemsOf = (name: string): string[] => stemmed.memo(name);

const indexes = new WeakMap<readonly Order[], Map<string, Set<OrderItem>>>();

/** The goods by each stem of their names. It is kept, since a trade customer has thousands of lines. */
function namesOf(orders: readonly Order[]): Map<string, Set<OrderItem>> {
  const index = indexes.get(orders) ?? new Map<string, Set<OrderItem>>();
  for (const item of indexes.has(orders) ? [] : orders.flatMap(({ items }) => items))
    for (const stem of stemsOf(item.name))
      index.set(stem, (index.get(stem) ?? new Set<OrderItem>()).add(item));
  indexes.set(orders, index);
  return index;
}

/** Each run of words from one product's name becomes "it". */
function withGoodsNamed(tokens: readonly Token[], index: ReadonlyMap<string, Set<OrderItem>>): Token[] {
  const runs: { words: Token[]; items: OrderItem[] }[] = [];
  for (const token of tokens) {
    const named = index.get(stemmer(token.word)) ?? index.get(token.word) ?? new Set();
    const { words = [], items = [] } = runs.at(-1) ?? {};
    const shared = items.filter((item) => named.has(item));
    if (shared.length > 0) runs.splice(-1, 1, { words: [...words, token], items: shared });
    // A number that comes first is a quantity, even if the name holds the same one.
    else runs.push({ words: [token], items: token.number === undefined ? [...named] : [] });
  }
  return runs.flatMap(
    ({ words, items }, at) => goodsToken(items, words, runs[at + 1]?.words[0]) ?? words.map(asInLexicon),
  );
}

/** "Desk" names the desk before the desk lamp. A word with a meaning of its own names only goods whose noun it is. */
function goodsToken(items: OrderItem[], run: readonly Token[], next?: Token): Token | undefined {
  const stems = run.flatMap(({ word }) => [word, stemmer(word)]);
  const hasNoun = ({ name }: OrderItem): boolean =>
    [name, name.split(AFTER_NOUN)[0] ?? ''].some((part) => stems.includes(stemsOf(part).at(-1) ?? ''));
  const hasMeaning = run.length === 1 && (phraseAt(stems.slice(0, 1), 0)?.tag ?? 'part') !== 'part';
  const whole = items.filter(({ name }) => stemsOf(name).length === run.length);
  const meant = whole.length > 0 ? whole : items.filter((item) => !hasMeaning || hasNoun(item));
  // In "the blue one", "one" stands for the noun.
  const isLoose = !meant.some(hasNoun) && next?.word !== 'one' && next?.word !== 'ones';
  return meant.length > 0 ? { word: 'it', items: meant, isLoose } : undefined;
}

function asInLexicon(token: Token): Token {
  const { word, number } = token;
  if (number !== undefined) return word === 'one' || Number.isNaN(number) ? token : { word: '0', number };
  return PRONOUN_WORDS.has(word) ? { ...token, word: 'it', isOneItem: /^(item|product)$/.test(word) } : token;
}
