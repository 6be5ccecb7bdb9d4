import { isAnsweredTopic, type Order, type OrderItem } from '@redress/contracts';
import type { Evidence } from '../../sessions/session';
import { needsItems } from '../subjects';
import { clausesOf, textOf, type Clause, type Mention } from './clauses';
import type { Subject, Tag } from './phrases';

/** The part of a message that is about one thing. */
export interface Issue {
  text: string;
  clauses: Clause[];
  /** The issue's subjects, the one that explains the others first. */
  subjects: Subject[];
  tags: Tag[];
  mentions: Mention[];
  /** The goods that it names, apart from those that are said to be fine. */
  goods: OrderItem[];
  orders: Order[];
  /** The issue holds no number, contrast, exception, condition, question or wish that the reader cannot place. */
  isClear: boolean;
  /** The issue is clear, and every word of it is known. */
  isPlain: boolean;
}

/** A denial, contrast, exception, part, correction or vague phrase. */
export const QUALIFIERS: readonly Tag[] = ['denial', 'hedge', 'except', 'rest', 'correction', 'vague'];

const ABOUT_DELIVERY = ['NOT_RECEIVED', 'not_yet', 'LATE_DELIVERY', 'order_status'] as const;
const GIVING_UP = ['CANCEL', 'CHANGED_MIND'] as const;
const ON_AN_ORDER = ['DEFECTIVE', 'NOT_RECEIVED', 'LATE_DELIVERY', ...GIVING_UP] as const;
const ANY_TROUBLE = [...ON_AN_ORDER, 'not_yet', 'wrong_item', 'missing_item'] as const;

/** What each subject makes part of itself: "it is broken, so I want to return it" is one defect. */
const EXPLAINS: Partial<Record<Subject, readonly Subject[]>> = {
  replacement: [...ANY_TROUBLE, 'exchange'],
  exchange: [...ANY_TROUBLE, 'change_order'],
  store_credit: ANY_TROUBLE,
  accident: ['DEFECTIVE', 'replacement', 'product_question'],
  wrong_item: GIVING_UP,
  change_order: GIVING_UP,
  missing_item: ABOUT_DELIVERY,
  DUPLICATE_CHARGE: ['refund_status', 'billing', 'subscription'],
  refund_status: [...ANY_TROUBLE, 'order_status', 'return'],
  NOT_RECEIVED: [...ABOUT_DELIVERY, ...GIVING_UP, 'DEFECTIVE'],
  DEFECTIVE: GIVING_UP,
  CANCEL: ['CHANGED_MIND', 'not_yet', 'LATE_DELIVERY', 'order_status'],
  not_yet: ['LATE_DELIVERY', 'order_status'],
  order_status: ['LATE_DELIVERY'],
};

export const explains = (subject: Subject, other: Subject): boolean =>
  subject === other || (EXPLAINS[subject]?.includes(other) ?? false);

export const areRelated = (a: Subject, b: Subject): boolean => explains(a, b) || explains(b, a);

/** Passages are compared in pairs, so a message with more is one issue, which is asked about. */
const MAX_PASSAGES = 16;
const REQUESTS: readonly Tag[] = ['refund', 'help', 'CANCEL', 'CHANGED_MIND', 'LATE_DELIVERY', 'not_yet'];
const TROUBLES: readonly Tag[] = ['DEFECTIVE', 'NOT_RECEIVED'];

/** The clause says that some goods are as they should be. */
export const isAllWell = ({ tags, subjects }: Clause): boolean =>
  tags.includes('fine') && subjects.length === 0;

export const withSubject = (clauses: readonly Clause[]): Clause[] =>
  clauses.filter(({ subjects }) => subjects.length > 0);

export const goodsIn = (clauses: readonly Clause[]): OrderItem[] => [
  ...new Set(clauses.flatMap((each) => (isAllWell(each) ? [] : each.mentions.flatMap(({ items }) => items)))),
];

/** An empty list names nothing, so it may mean any. */
export const mayOverlap = <T>(these: readonly T[], those: readonly T[]): boolean =>
  these.length * those.length === 0 || these.some((each) => those.includes(each));

/** Two claims that may be on one order. One remedy may rule out the other, so the customer says which comes first. */
export const areRivals = (issues: readonly Issue[]): boolean =>
  issues
    .filter(({ subjects }) => ON_AN_ORDER.some((subject) => subject === subjects[0]))
    .some(({ orders }, at, claims) => claims.slice(0, at).some((other) => mayOverlap(orders, other.orders)));

const readings = new WeakMap<Evidence, Map<string, [Issue, ...Issue[]]>>();

/** The issues of a message in the order raised. There is always a first. A turn asks several times, so they are kept. */
export function issuesIn(text: string, evidence: Evidence): [Issue, ...Issue[]] {
  const known = readings.get(evidence) ?? new Map<string, [Issue, ...Issue[]]>();
  const issues = known.get(text) ?? issuesAmong(clausesOf(text, evidence), evidence.orders);
  readings.set(evidence, known.set(text, issues));
  return issues;
}

function issuesAmong(clauses: Clause[], orders: readonly Order[]): [Issue, ...Issue[]] {
  const passages = passagesOf(clauses);
  if (passages.length > MAX_PASSAGES)
    return [{ ...issueOf(clauses, orders), isClear: false, isPlain: false }];
  const issues: Issue[] = [];
  for (const passage of passages.map((each) => issueOf(each, orders))) {
    const same = issues.findLast((issue) => isSameIssue(issue, passage));
    if (same) issues[issues.indexOf(same)] = issueOf([...same.clauses, ...passage.clauses], orders);
    else issues.push(passage);
  }
  const [first = issueOf([], orders), ...further] = issues;
  return [first, ...further];
}

/** Each clause that has a subject, with those that lead up to it and those that finish its sentence. */
function passagesOf(clauses: readonly Clause[]): Clause[][] {
  const passages: Clause[][] = [[]];
  for (const clause of clauses) {
    const passage = passages.at(-1) ?? [];
    const isOver = clause.subjects.length > 0 || /[.!?;\n]\s*$/.test(passage.at(-1)?.text ?? '');
    if (isOver && withSubject(passage).length > 0) passages.push([clause]);
    else passage.push(clause);
  }
  return passages;
}

function isSameIssue(one: Issue, other: Issue): boolean {
  const [[subject], [next]] = [one.subjects, other.subjects];
  if (!subject || !next) return true;
  if (subject === 'DUPLICATE_CHARGE' || next === 'DUPLICATE_CHARGE') return areRelated(subject, next);
  if (!areRelated(subject, next) || !mayOverlap(one.orders, other.orders)) return false;
  const [these = [], those = []] = [one, other].map(({ clauses }) => goodsIn(withSubject(clauses)));
  return subject === next || mayOverlap(these, those);
}

export function issueOf(clauses: Clause[], orders: readonly Order[]): Issue {
  const raised = [...new Set(clauses.flatMap(({ subjects }) => subjects))];
  const explained = (subject: Subject): number => raised.filter((other) => explains(subject, other)).length;
  const isOneThing = raised.length === 0 || raised.some((subject) => explained(subject) === raised.length);
  const telling = withSubject(clauses);
  const isClear = isOneThing && clauses.every((clause) => isPlaced(clause, telling));
  return {
    text: textOf(clauses).trim(),
    clauses,
    subjects: raised.toSorted((a, b) => explained(b) - explained(a)),
    tags: clauses.flatMap(({ tags }) => tags),
    mentions: clauses.flatMap(({ mentions }) => mentions),
    goods: goodsIn(clauses),
    orders: ordersIn(clauses, orders),
    isClear,
    isPlain: isClear && !clauses.some(({ hasUnknownWord }) => hasUnknownWord),
  };
}

/** Orders are found by number, or else by their goods. What is said beside the subject comes before what is said in passing. */
function ordersIn(clauses: readonly Clause[], orders: readonly Order[]): Order[] {
  const numberedIn = (some: readonly Clause[]): Order[] =>
    orders.filter((order) => some.some((clause) => clause.orders.includes(order)));
  const ways = [withSubject(clauses), clauses].flatMap((some) => {
    const goods = new Set(goodsIn(some));
    const holdsGoods = ({ items }: Order): boolean => items.some((item) => goods.has(item));
    return [numberedIn(some), numberedIn(clauses).filter(holdsGoods), orders.filter(holdsGoods)];
  });
  return ways.find((named) => named.length > 0) ?? [];
}

function isPlaced(clause: Clause, telling: readonly Clause[]): boolean {
  const { tags, subjects, mentions, inquires, isQuestion } = clause;
  if (tags.some((tag) => QUALIFIERS.includes(tag))) return false;
  if (mentions.some(({ counts }) => counts.some(Number.isNaN))) return false;
  // "It came without the lid" is of no whole item.
  if (tags.includes('part') && subjects.some(needsItems)) return false;
  // "The lamp is fine" fits beside a cracked mug. Beside a cracked lamp, or as "it is fine", it is a contrast.
  const undamaged = mentions.flatMap(({ items }) => items);
  if (tags.includes('fine') && telling.length > 0 && mayOverlap(undamaged, goodsIn(telling))) return false;
  const isOnRecord = subjects.some((each) => isAnsweredTopic(each) || each === 'DUPLICATE_CHARGE');
  if (inquires) return isOnRecord || tags.includes('help');
  if (!isQuestion && !tags.includes('asking')) return true;
  return tags.some((tag) => REQUESTS.includes(tag)) || subjects.some((each) => !TROUBLES.includes(each));
}
