import { isAnsweredTopic, type Order, type OrderItem } from '@redress/contracts';
import type { Evidence } from '../../sessions/session';
import { asWish, needsItems } from '../subjects';
import { clausesOf, has, isQuestion, textOf, type Clause, type Mention } from './clauses';
import type { Subject, Tag } from './phrases';
import { areRelated, explains } from './relations';

/** Clauses that are read together, as a rule a whole message. */
export interface Passage {
  text: string;
  clauses: Clause[];
  /** The passage's subjects, the one that explains the others first. */
  subjects: Subject[];
  /** The clauses that tell of the trouble, and not of a wish, another matter or what is fine. */
  telling: Clause[];
  tags: Tag[];
  mentions: Mention[];
  /** The goods that it names, apart from those that are said to be fine. */
  goods: OrderItem[];
  orders: Order[];
  /** One subject explains the others, and no clause turns to other goods or another order. */
  isOneThing: boolean;
  /** The passage is one thing, with no number, contrast, exception, condition, question or wish left over. */
  isClear: boolean;
  /** The passage is clear, and every word of it is known. */
  isPlain: boolean;
}

/** A denial, contrast, exception, part, correction or vague phrase. */
export const QUALIFIERS: Tag[] = ['denial', 'hedge', 'except', 'rest', 'correction', 'vague'];

/** An empty list names nothing, so it may mean any. */
export const mayOverlap = <T>(these: readonly T[], those: readonly T[]): boolean =>
  these.length * those.length === 0 || these.some((each) => those.includes(each));

/** The clause says that some goods are as they should be. */
const isAllWell = (clause: Clause): boolean =>
  has(clause, 'fine') && !has(clause, 'denial') && clause.subjects.length === 0;

const goodsIn = (clauses: readonly Clause[]): OrderItem[] => [
  ...new Set(clauses.flatMap(({ mentions }) => mentions.flatMap(({ items }) => items))),
];

/** "Sorry, I meant the lamp" takes back the last clause before it that names goods, if those are others. */
export const correctedAmong = (clauses: readonly Clause[]): Clause[] =>
  clauses.flatMap((clause, at) => {
    const corrects = has(clause, 'correction') && !has(clause, 'also');
    const last = corrects && clauses.slice(0, at).findLast((each) => goodsIn([each])[0]);
    return last && !mayOverlap(goodsIn([last]), goodsIn([clause])) ? last : [];
  });

const readings = new WeakMap<Evidence, Map<string, Passage>>();

/** A turn reads the same words several times, so the reading is kept. */
export function passageIn(text: string, evidence: Evidence): Passage {
  const known = readings.get(evidence) ?? new Map<string, Passage>();
  const passage = known.get(text) ?? passageOf(clausesOf(text, evidence), evidence.orders);
  readings.set(evidence, known.set(text, passage));
  return passage;
}

/** The clauses are read for what they say of `focus`, or else of their own trouble. */
export function passageOf(clauses: Clause[], orders: readonly Order[], focus?: Subject): Passage {
  const raised = [...new Set(clauses.flatMap(({ subjects }) => subjects))];
  const explained = (subject: Subject): number => raised.filter((other) => explains(subject, other)).length;
  const subjects = raised.toSorted((a, b) => explained(b) - explained(a));
  const relevant = clauses.filter((clause) => !isAllWell(clause));
  const troubles = subjects.filter((each) => !asWish(each));
  const told = focus ?? troubles[0] ?? subjects[0];
  const telling = told ? tellingOf(told, relevant) : relevant;
  const leadUp = relevant.slice(0, relevant.findLastIndex((clause) => telling.includes(clause)) + 1);
  const named = ordersIn([telling, leadUp, relevant], orders);
  const firstGoods = telling.map((clause) => goodsIn([clause])).find(({ length }) => length > 0) ?? [];
  const isOneThing =
    [subjects, troubles].every(([first, ...rest]) => rest.every((each) => first && explains(first, each))) &&
    relevant.every((each) => mayOverlap(ordersIn([[each]], orders), named)) &&
    relevant.every((each) => !each.subjects[0] || mayOverlap(goodsIn([each]), firstGoods));
  const isClear =
    isOneThing && clauses.every((clause) => isPlaced(clause, raised.length > 0 ? firstGoods : undefined));
  return {
    text: textOf(clauses).trim(),
    clauses,
    subjects,
    telling,
    tags: clauses.flatMap(({ tags }) => tags),
    mentions: clauses.flatMap(({ mentions }) => mentions),
    goods: goodsIn(relevant),
    orders: named,
    isOneThing,
    isClear,
    isPlain: isClear && !clauses.some(({ hasUnknownWord }) => hasUnknownWord),
  };
}

/** The clauses with the subject, or with a related one where those name nothing. Failing both, those with no subject. */
function tellingOf(subject: Subject, clauses: readonly Clause[]): Clause[] {
  const related = clauses.filter(({ subjects }) => subjects.some((each) => areRelated(subject, each)));
  const own = related.filter(({ subjects }) => subjects.includes(subject));
  if (goodsIn(own).length > 0 || own.some(({ orders }) => orders.length > 0)) return own;
  return related.length > 0 ? related : clauses.filter(({ subjects }) => subjects.length === 0);
}

/** Orders are found by number, or else by their goods, in the first of these lists of clauses that names any. */
function ordersIn(lists: readonly Clause[][], orders: readonly Order[]): Order[] {
  const numberedIn = (clauses: Clause[]): Order[] => [...new Set(clauses.flatMap((clause) => clause.orders))];
  const ways = lists.flatMap((clauses) => {
    const goods = new Set(goodsIn(clauses));
    const holdsGoods = ({ items }: Order): boolean => items.some((item) => goods.has(item));
    return [numberedIn(clauses), numberedIn(lists.flat()).filter(holdsGoods), orders.filter(holdsGoods)];
  });
  return ways.find((named) => named.length > 0) ?? [];
}

function isPlaced(clause: Clause, troubled?: readonly OrderItem[]): boolean {
  const { subjects, mentions, inquires } = clause;
  if (has(clause, ...QUALIFIERS)) return false;
  // "The lamp is fine" fits beside a cracked mug. Beside a cracked lamp, as "it is fine" or of a list, it does not.
  if (has(clause, 'fine') && troubled && (mentions[1] ?? mayOverlap(goodsIn([clause]), troubled)))
    return false;
  if (mentions.some(({ counts }) => counts.some(Number.isNaN))) return false;
  // "It came without the lid" is of no whole item.
  if (has(clause, 'part') && subjects.some(needsItems)) return false;
  const isOnRecord = subjects.some((each) => isAnsweredTopic(each) || each === 'DUPLICATE_CHARGE');
  if (inquires) return isOnRecord || has(clause, 'help');
  const isWish =
    has(clause, 'refund', 'help') || subjects.some((each) => each !== 'DEFECTIVE' && each !== 'NOT_RECEIVED');
  return isWish || !(isQuestion(clause) || has(clause, 'asking'));
}
