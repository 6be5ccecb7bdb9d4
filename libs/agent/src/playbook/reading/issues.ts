import { isAnsweredTopic, type Order, type OrderItem } from '@redress/contracts';
import type { Evidence } from '../../sessions/session';
import { clausesOf, textOf, type Clause, type Mention } from './clauses';
import type { Subject, Tag } from './phrases';

/** The part of a message that is about one thing. */
export interface Issue {
  text: string;
  clauses: Clause[];
  /** The issue's subjects, the one that explains the others first. */
  subjects: Subject[];
  /** The issue holds no number, contrast, exception, condition, question or wish that the reader cannot place. */
  isClear: boolean;
  /** The issue is clear, and every word of it is known. */
  isPlain: boolean;
}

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

const REQUESTS: readonly Tag[] = ['refund', 'help', 'CANCEL', 'CHANGED_MIND', 'LATE_DELIVERY', 'not_yet'];
/** A denial, contrast, exception or part. */
export const QUALIFIERS: readonly Tag[] = ['hedge', 'except', 'rest'];
const OF_WHOLE_ITEMS: readonly Subject[] = ['missing_item', 'wrong_item', 'change_order'];
const TROUBLES: readonly Tag[] = ['DEFECTIVE', 'NOT_RECEIVED'];

export const hasTag = ({ clauses }: Pick<Issue, 'clauses'>, tag: Tag): boolean =>
  clauses.some(({ tags }) => tags.includes(tag));

/** The words raise a subject and leave open what happened. "It came without the lid" is of no whole item. */
export const isVague = (issue: Issue): boolean =>
  issue.clauses.some(({ hasVaguePhrase }) => hasVaguePhrase) ||
  (hasTag(issue, 'part') && issue.subjects.some((subject) => OF_WHOLE_ITEMS.includes(subject)));

/** The clause says that some goods are as they should be. */
export const isAllWell = ({ tags, subjects }: Clause): boolean =>
  tags.includes('fine') && subjects.length === 0;

export const isRequest = ({ text, tags, isQuestion }: Clause): boolean =>
  isQuestion || tags.includes('asking') || /\b(please|pls|plz|needs)\b/i.test(text);

/** "Also, could you ..." is a topic of its own, whether or not its words are known. */
export const isFurtherRequest = ({ clauses }: Pick<Issue, 'clauses'>): boolean =>
  (clauses[0]?.tags.includes('also') ?? false) && clauses.some(isRequest);

/** A further request that asks for nothing that the lexicon knows. */
export function isUnreadRequest(issue: Pick<Issue, 'clauses'>): boolean {
  const request = issue.clauses.find(isRequest);
  return isFurtherRequest(issue) && request?.subjects.length === 0 && !request.tags.includes('refund');
}

export const mentionsIn = (clauses: readonly Clause[]): Mention[] =>
  clauses.flatMap(({ mentions }) => mentions);

export const withSubject = (clauses: readonly Clause[]): Clause[] =>
  clauses.filter(({ subjects }) => subjects.length > 0);

/** The goods that the clauses name, apart from those that are said to be fine. */
export const goodsIn = (clauses: readonly Clause[]): OrderItem[] => [
  ...new Set(mentionsIn(clauses.filter((clause) => !isAllWell(clause))).flatMap(({ items }) => items)),
];

/** Orders are found by number, or else by their goods. What is said beside the subject comes before what is said in passing. */
export function ordersIn({ clauses }: Pick<Issue, 'clauses'>, orders: readonly Order[]): Order[] {
  const byId = orders.filter((order) => clauses.some((clause) => clause.orders.includes(order)));
  const ways = [withSubject(clauses), clauses].flatMap((some) => {
    const goods = new Set(goodsIn(some));
    const byGoods = orders.filter(({ items }) => items.some((item) => goods.has(item)));
    const byIdHere = byId.filter((order) => some.some((clause) => clause.orders.includes(order)));
    return [byIdHere, byGoods.filter((order) => byId.includes(order)), byGoods];
  });
  return ways.find((named) => named.length > 0) ?? [];
}

/** An empty list names nothing, so it may mean any. */
const mayOverlap = <T>(these: readonly T[], those: readonly T[]): boolean =>
  these.length * those.length === 0 || these.some((each) => those.includes(each));

/** Two claims that may be on one order. One remedy may rule out the other, so the customer says which comes first. */
export function areRivals(issues: readonly Issue[], orders: readonly Order[]): boolean {
  const named = issues
    .filter(({ subjects }) => ON_AN_ORDER.some((subject) => subject === subjects[0]))
    .map((issue) => ordersIn(issue, orders));
  return named.some((these, at) => named.slice(0, at).some((those) => mayOverlap(these, those)));
}

/** Passages are compared in pairs, so a message with more is one issue, which is asked about. */
const MAX_PASSAGES = 16;

const readings = new WeakMap<Evidence, Map<string, [Issue, ...Issue[]]>>();

/** The issues of a message in the order raised. There is always a first. A turn asks several times, so they are kept. */
export function issuesIn(text: string, evidence: Evidence): [Issue, ...Issue[]] {
  const known = readings.get(evidence) ?? new Map<string, [Issue, ...Issue[]]>();
  const issues = known.get(text) ?? read(text, evidence);
  readings.set(evidence, known.set(text, issues));
  return issues;
}

function read(text: string, evidence: Evidence): [Issue, ...Issue[]] {
  const all = clausesOf(text, evidence).map((clause) => withReplacementAsGoods(clause, evidence.orders));
  const correction = all.findLastIndex(({ tags }) => tags.includes('correction'));
  const takesBack = all.slice(0, Math.max(0, correction)).some(({ subjects }) => subjects.length > 0);
  const passages = passagesOf(all);
  // Nobody can tell how much a correction takes back, so the message stays whole and the customer is asked.
  if (takesBack || passages.length > MAX_PASSAGES)
    return [{ ...issueOf(all), isClear: false, isPlain: false }];
  const groups: Clause[][] = [];
  for (const passage of passages) {
    const group = groups.findLast((each) => isSameIssue(each, passage, evidence.orders));
    if (group) group.push(...passage);
    else groups.push(passage);
  }
  const [first = [], ...further] = groups;
  return [issueOf(first), ...further.map(issueOf)];
}

/** Where a replacement has been sent, the word names that parcel unless the clause asks for something. */
function withReplacementAsGoods(clause: Clause, orders: readonly Order[]): Clause {
  const replaced = orders.filter(({ shipments }) => shipments.some(({ kind }) => kind === 'replacement'));
  if (replaced.length === 0 || !clause.subjects.includes('replacement') || clause.tags.includes('asking'))
    return clause;
  if (clause.subjects.length === 1 && !clause.tags.includes('got')) return clause;
  const subjects = clause.subjects.filter((subject) => subject !== 'replacement');
  return { ...clause, subjects, mentions: [...clause.mentions, { items: [], counts: [] }] };
}

/** Each clause that has a subject, with those that lead up to it and those that finish its sentence. */
function passagesOf(clauses: readonly Clause[]): Clause[][] {
  const passages: Clause[][] = [[]];
  for (const clause of clauses) {
    const isSentenceOver = /[.!?;\n]\s*$/.test(passages.at(-1)?.at(-1)?.text ?? '');
    const hasSubject = passages.at(-1)?.some(({ subjects }) => subjects.length > 0);
    const hasOwn = clause.subjects.length > 0;
    const isLeadIn = isSentenceOver && clause.tags.includes('also') && passages.at(-1)?.length;
    if (isLeadIn || (hasSubject && (isSentenceOver || hasOwn))) passages.push([]);
    passages.at(-1)?.push(clause);
  }
  return passages;
}

function isSameIssue(group: Clause[], passage: Clause[], orders: readonly Order[]): boolean {
  const [[subject], [next]] = [subjectsOf(group), subjectsOf(passage)];
  if (isUnreadRequest({ clauses: passage })) return false;
  if (!subject || !next)
    return !isFurtherRequest({ clauses: passage }) || hasTag({ clauses: passage }, 'refund');
  if (!areRelated(subject, next)) return false;
  if (subject === 'DUPLICATE_CHARGE' || next === 'DUPLICATE_CHARGE') return true;
  const [these = [], those = []] = [group, passage].map((clauses) => ordersIn({ clauses }, orders));
  if (!mayOverlap(these, those)) return false;
  return subject === next || mayOverlap(goodsIn(withSubject(group)), goodsIn(withSubject(passage)));
}

function subjectsOf(clauses: readonly Clause[]): Subject[] {
  const raised = [...new Set(clauses.flatMap(({ subjects }) => subjects))];
  const explained = (subject: Subject): number => raised.filter((other) => explains(subject, other)).length;
  return raised.toSorted((a, b) => explained(b) - explained(a));
}

function issueOf(clauses: Clause[]): Issue {
  const subjects = subjectsOf(clauses);
  const isOneThing = subjects.every((other) => subjects[0] && explains(subjects[0], other));
  const isClear = isOneThing && clauses.every((clause) => isPlaced(clause, clauses));
  const isPlain = isClear && !clauses.some(({ hasUnknownWord }) => hasUnknownWord);
  return { text: textOf(clauses).trim(), clauses, subjects, isClear, isPlain };
}

const isOnRecord = (subject: Subject): boolean => isAnsweredTopic(subject) || subject === 'DUPLICATE_CHARGE';

function isPlaced(clause: Clause, issue: readonly Clause[]): boolean {
  const { tags, subjects, mentions, inquires, isQuestion, hasStrangeId } = clause;
  if (hasStrangeId || tags.some((tag) => QUALIFIERS.includes(tag))) return false;
  if (mentions.some(({ counts }) => counts.some(Number.isNaN))) return false;
  // "The lamp is fine" fits beside a cracked mug. Beside a cracked lamp, or as "it is fine", it is a contrast.
  const [undamaged, troubled] = [mentions.flatMap(({ items }) => items), withSubject(issue)];
  if (tags.includes('fine') && troubled.length > 0 && mayOverlap(undamaged, goodsIn(troubled))) return false;
  if (inquires) return subjects.some(isOnRecord) || tags.includes('help');
  if (!isQuestion && !tags.includes('asking')) return true;
  return tags.some((tag) => REQUESTS.includes(tag)) || subjects.some((each) => !TROUBLES.includes(each));
}
