// The parts of a complaint that are settled: stated in words that were wholly accounted for, picked, or sent as data.
import {
  countBySku,
  isAnsweredTopic,
  type ChosenItem,
  type Meaning,
  type Order,
  type Wish,
} from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { ordersOpenTo } from './findings';
import { agreesWithGuess } from './guessing/guesses';
import { hear, type Heard } from './hearing';
import { askedToGoOn, mayAddTo } from './open-offer';
import { areRivals, hasTag, ordersIn, type Issue } from './reading/issues';
import type { Subject } from './reading/phrases';
import { unitsIn } from './reading/units';
import { asReason, asWish, isByItem, subjectOf } from './subjects';

export interface Draft {
  subject?: Subject;
  /** The orders that the customer has named, if any. */
  named: Order[];
  /** What was said or picked of the goods, oldest first. It is read once the order is known. */
  ofGoods: (Issue | ChosenItem[])[];
  /** `unsure` where another remedy was mentioned and none has been chosen. */
  wants?: Wish | 'unsure';
  /** The customer's last words were not accounted for, so nothing may be claimed until they have been asked. */
  isInDoubt: boolean;
  /** The words were about some of the goods and left open which, so the whole order is not assumed. */
  isOfPart?: boolean;
}

/** An inquiry with what has been heard and settled in it. */
export interface Setting {
  inquiry: Inquiry;
  matter: readonly Heard[];
  draft: Draft;
}

export function settingOf(inquiry: Inquiry): Setting {
  const matter = hear(inquiry);
  return { inquiry, matter, draft: draftOf(inquiry, matter) };
}

function draftOf({ evidence, turn }: Inquiry, matter: readonly Heard[]): Draft {
  const { orders } = evidence;
  const blank: Draft = { named: [], ofGoods: [], isInDoubt: false };
  // Beside an open offer, "it was two mugs" corrects that offer.
  const start = turn.openOffer ? withGiven(blank, { ...turn.openOffer, items: undefined }, orders) : blank;
  return matter.reduce((draft, { issues, picked, complaint, isExcerpt }, at) => {
    if (isExcerpt) return { ...draft, isInDoubt: true };
    const { openOffer } = turn;
    if (
      openOffer &&
      matter.slice(0, at).every(askedToGoOn) &&
      issues.some((issue) => mayAddTo(openOffer, issue, orders))
    ) {
      const isElsewhere = issues.some((issue) =>
        ordersIn(issue, orders).some(({ id }) => id !== openOffer.orderId),
      );
      return { ...start, isOfPart: true, isInDoubt: isElsewhere };
    }
    const read = issues.length > 0 ? withWords(draft, issues, orders, matter[at - 1]) : draft;
    const given = picked ?? complaint;
    return given ? withGiven(read, given, orders) : read;
  }, start);
}

function withGiven(draft: Draft, given: Meaning, orders: readonly Order[]): Draft {
  const { orderId, items, wants, reason, topic } = given;
  const bySku = orders.filter((order) =>
    items?.every(({ sku }) => order.items.some((item) => item.sku === sku)),
  );
  const named = orderId === undefined ? bySku : orders.filter(({ id }) => id === orderId);
  return {
    ...draft,
    subject: subjectOf(given) ?? draft.subject,
    named: named.length > 0 ? named : draft.named,
    ofGoods: items ? [items] : draft.ofGoods,
    wants: wants ?? draft.wants,
    isInDoubt: draft.isInDoubt && draft.subject === undefined && (reason ?? topic) === undefined,
  };
}

function withWords(draft: Draft, issues: readonly Issue[], orders: readonly Order[], before?: Heard): Draft {
  const [issue] = issues;
  if (!issue) return draft;
  const asked = before?.asked?.asks;
  const [subject] = issue.subjects;
  const mentionsWish = issues.some(({ subjects }) => subjects.some((each) => asWish(each)));
  const wants = mentionsWish ? 'unsure' : draft.wants;
  const among = (some: Order[]): Order[] => {
    const still = some.filter((order) => draft.named.includes(order));
    return [still, some].find(({ length }) => length > 0) ?? draft.named;
  };
  const isAccounted = (each: Issue): boolean =>
    each.isPlain || (each.isClear && mayHoldUnknownWords(each, asked));
  if (!issues.every(isAccounted) || (lacksGoods(issue) && !before) || areRivals(issues, orders)) {
    const byId = [...new Set(issues.flatMap(({ clauses }) => clauses.flatMap((clause) => clause.orders)))];
    const isOneNumber = byId.length === 1 && issues.length === 1 && issue.isClear;
    const isOfPart =
      draft.isOfPart === true || issues.some((each) => hasTag(each, 'rest') || hasTag(each, 'except'));
    return { ...draft, wants, named: isOneNumber ? byId : draft.named, isInDoubt: true, isOfPart };
  }
  const named = among(ordersIn(issue, orders));
  const isOtherOrder = draft.named.length > 0 && !named.some((order) => draft.named.includes(order));
  return {
    ...draft,
    subject: subject ?? draft.subject,
    named,
    ofGoods: [...(isOtherOrder ? [] : draft.ofGoods), issue],
    wants: hasTag(issue, 'refund') && !mentionsWish ? 'refund' : wants,
    isInDoubt: false,
  };
}

/** Unknown words cannot turn a question for the records, or the name of an order, into an offer for the wrong thing. */
function mayHoldUnknownWords(issue: Issue, asked?: string): boolean {
  const [subject] = issue.subjects;
  if (subject) return isAnsweredTopic(subject) && agreesWithGuess(issue);
  return asked === 'order' && issue.clauses.some(({ mentions }) => mentions.length > 0);
}

/** "Not working" may be said of the chat, and "my battery is dead" of a car. */
const lacksGoods = ({ subjects: [subject], clauses }: Issue): boolean =>
  (isByItem(subject) || subject === 'CANCEL') && clauses.every(({ mentions }) => mentions.length === 0);

/** The orders still in question: those named, narrowed to those that the records allow where that leaves any. */
export function candidatesFor(
  { subject, named }: Pick<Draft, 'subject' | 'named'>,
  { evidence, turn }: Inquiry,
): Order[] {
  const orders = named.length > 0 ? named : evidence.orders;
  const reason = asReason(subject);
  const open = reason ? ordersOpenTo(reason, orders, turn.startedAt) : [];
  return open.length > 0 ? open : orders;
}

/** The order's items that are settled, some perhaps without a quantity. Undefined where it is not settled which. */
export function itemsOf({ ofGoods, subject }: Draft, order: Order): ChosenItem[] | undefined {
  const held = countBySku(order.items);
  const only = held.size === 1 ? [...held.keys()].map((sku) => ({ sku })) : undefined;
  const said = ofGoods.reduce<ChosenItem[] | undefined>((before, each) => {
    if (Array.isArray(each)) return each;
    const { items, isSure } = unitsIn(each, order, before);
    if (isSure) return items ?? before;
    // A doubt about the number leaves it settled which goods are meant.
    const isSameGoods = items?.every(({ sku }) => before?.some((item) => item.sku === sku));
    return isSameGoods
      ? before?.map((item) => (items?.some(({ sku }) => sku === item.sku) ? { sku: item.sku } : item))
      : undefined;
  }, undefined);
  const items: ChosenItem[] | undefined = said ?? (isByItem(subject) ? only : undefined);
  return items?.map(({ sku, quantity }) => ({
    sku,
    quantity: quantity ?? (held.get(sku) === 1 ? 1 : undefined),
  }));
}
