import { type Order, type OrderItem } from '@redress/contracts';
import { sentencesOf, type Clause } from './clauses';
import { faultsSomethingElse, mayMeanTheChat } from './faults';
import { otherThingCancelled } from './intents/cancelling';
import type { Intent } from './intents/examples';
import { hasOnlyShopWords, isKnown } from './intents/spelling';
import { mentionsPurchase, subjectOf } from './intents/subjects';
import { itemsNamedIn, ordersNamedIn, ordersNumberedIn } from './mentions';
import { asReason } from './reasons';

/** The part of a message that is about one thing. */
export interface Issue {
  text: string;
  /** The most telling first. Empty if it asks for nothing that is handled here. */
  intents: Intent[];
  /** It is about something bought here, as "my train is late" is not. */
  aboutPurchase: boolean;
}

/** A lost replacement is not read as the defect that led to it, nor a defect as the wish to return it. */
const PRECEDENCE: Intent[] = [
  'person',
  'DUPLICATE_CHARGE',
  'NOT_RECEIVED',
  'DEFECTIVE',
  'wrong_item',
  'CANCEL',
  'LATE_DELIVERY',
  'CHANGED_MIND',
  'refund_status',
  'order_status',
  'billing',
  'refund',
  'problem',
  'replacement',
];

/** Passages are compared in pairs. Past this many, each counts as an issue. */
const MAX_PASSAGES = 20;

const standsAlone = ({ intent }: Clause): boolean =>
  asReason(intent) !== undefined || intent.endsWith('_status') || intent === 'wrong_item';

const textOf = (clauses: readonly Clause[]): string => clauses.map(({ text }) => text).join('');

/** The issues of a message in the order raised. There is always a first. */
export function issuesIn(
  text: string,
  orders: readonly Order[],
  wasAskedWhatIsWrong = false,
): [Issue, ...Issue[]] {
  const groups: Clause[][] = [];
  const passages = passagesOf(text);
  for (const passage of passages) {
    const group =
      passages.length <= MAX_PASSAGES && groups.findLast((each) => isSameIssue(each, passage, orders));
    if (group) group.push(...passage);
    else groups.push(passage);
  }
  const [first = [], ...further] = groups;
  return [
    asIssue(first, orders, wasAskedWhatIsWrong),
    ...further.map((group) => asIssue(group, orders, false)),
  ];
}

/** Whether one of the texts raises the same issue: the same trouble with the same goods, in any words. */
export function isAmong(texts: readonly string[], issue: Issue, orders: readonly Order[]): boolean {
  const [intent] = issue.intents;
  return texts.some((text) => {
    if (text === issue.text) return true;
    const [these, those] = [goodsIn(text, orders), goodsIn(issue.text, orders)];
    const isSameIntent = issuesIn(text, orders)[0].intents[0] === intent;
    // A model may quote only part of an issue: its goods, or what it asks.
    if (issue.text.includes(text) && (isSameIntent || these.length > 0) && isSameList(these, those))
      return true;
    if (!isSameIntent) return false;
    return intent === 'DUPLICATE_CHARGE' || (these.length > 0 && isSameList(these, those));
  });
}

const isSameList = (these: OrderItem[], those: OrderItem[]): boolean =>
  these.length === those.length && these.every((item) => those.includes(item));

/** Each clause that stands alone, with the clauses that lead up to it or finish its sentence. */
function passagesOf(text: string): Clause[][] {
  const passages: Clause[][] = [];
  const loose: Clause[] = [];
  for (const sentence of sentencesOf(text)) {
    for (const clause of sentence) {
      loose.push(clause);
      if (standsAlone(clause)) passages.push(loose.splice(0));
    }
    if (sentence.some(standsAlone)) passages.at(-1)?.push(...loose.splice(0));
  }
  return [...passages.slice(0, -1), [...(passages.at(-1) ?? []), ...loose]];
}

function isSameIssue(group: Clause[], passage: Clause[], orders: readonly Order[]): boolean {
  const [intent, next] = [group, passage].map((clauses) => clauses.find(standsAlone)?.intent);
  if (intent === 'DUPLICATE_CHARGE') return next === intent || next === 'refund_status';
  if (next === 'DUPLICATE_CHARGE') return false;
  const [these, those] = [goodsIn(textOf(group), orders), goodsIn(textOf(passage), orders)];
  if (those.length === 0 && next === 'order_status') return intent !== 'DEFECTIVE';
  if (these.length === 0 || those.length === 0 || these.some((item) => those.includes(item))) return true;
  return (
    intent === next && orders.some(({ items }) => [...these, ...those].every((item) => items.includes(item)))
  );
}

export function goodsIn(text: string, orders: readonly Order[]): OrderItem[] {
  const numbered = ordersNumberedIn(text, orders).flatMap(({ items }) => items);
  const named = itemsNamedIn(text, numbered.length > 0 ? numbered : orders.flatMap(({ items }) => items));
  return named.length > 0 ? named : numbered;
}

function asIssue(clauses: Clause[], orders: readonly Order[], wasAskedWhatIsWrong: boolean): Issue {
  const text = textOf(clauses).trim();
  const isNamed = ordersNamedIn(text, orders).length > 0;
  const hasGoods = wasAskedWhatIsWrong || isNamed || clauses.some(({ words }) => mentionsPurchase(words));
  const meaningful = clauses.filter(
    (clause) =>
      clause.intent !== 'other' &&
      (hasGoods || !mayMeanTheChat(clause)) &&
      !faultsSomethingElse(clause, clauses, orders),
  );
  // On its own, "cancel my headphones" may be another word for what was ordered, and leads to a question.
  const telling =
    isNamed || meaningful.some(({ intent }) => intent !== 'CANCEL')
      ? meaningful.filter((clause) => !cancelsSomethingElse(clause, orders))
      : meaningful;
  return {
    text,
    intents: PRECEDENCE.filter((intent) => telling.some((clause) => clause.intent === intent)),
    aboutPurchase: isNamed || soundsLikePurchase(clauses, telling),
  };
}

function cancelsSomethingElse({ intent, text, words }: Clause, orders: readonly Order[]): boolean {
  if (intent !== 'CANCEL' || !otherThingCancelled(words)) return false;
  // Mended spelling may have changed a product's name, so it is looked for as typed.
  const object = text.slice(Math.max(0, text.search(/cancel/i)));
  return ordersNamedIn(object, orders).length === 0;
}

function soundsLikePurchase(clauses: Clause[], telling: Clause[]): boolean {
  const ofGoods = telling.filter(({ intent }) => asReason(intent) && intent !== 'DUPLICATE_CHARGE');
  // "It never came" takes its subject from the rest of the message.
  const subject = [...ofGoods, ...clauses].map(({ words }) => subjectOf(words)).find((each) => each);
  if (ofGoods.length > 0 && subject === 'other') return false;
  if (clauses.some(({ words }) => mentionsPurchase(words))) return true;
  // In "I tried the elevator, but it is broken", "it" is the unfamiliar thing just named.
  const lead = clauses.slice(
    0,
    Math.max(
      0,
      clauses.findIndex(({ intent }) => intent === 'DEFECTIVE'),
    ),
  );
  return (
    telling.length > 0 &&
    telling.every(({ words }) => hasOnlyShopWords(words)) &&
    lead.every(({ words }) => words.every(isKnown))
  );
}
